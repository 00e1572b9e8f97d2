default: Análisis de componentes principales
sheet: ''
solutions: ": soluciones"
scheme: ": criterios de corrección"
marking: ": corrección"
