lesson: >-
  Proyectar sobre todas las componentes es solo girar los ejes. No se pierde nada, y quedan variables incorreladas
  cuyas varianzas son los valores propios. Solo se pierde información al descartar componentes. Entonces cada observación
  se sustituye por el punto más próximo que se puede alcanzar con las componentes retenidas, y el error es exactamente
  la varianza descartada.
