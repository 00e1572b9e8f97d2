title: Milímetros frente a kilogramos, sin tipificar y tipificando
problem:
  text: Una enfermera anota la estatura y el peso de cuatro adultos.
  features:
  - estatura (mm)
  - peso (kg)
