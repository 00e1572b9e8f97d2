meaning: Una covarianza negativa significa que una variable tiende a bajar cuando otra sube.
opposite_signs: >-
  La CP1 sigue esa tendencia, así que tiene coordenadas de signos opuestos: mide un contraste entre variables y
  explica el ${share}$ de la varianza. Cambiar de signo todo el vector da la misma recta, pero cambiar el de una
  sola coordenada da una recta equivocada.
same_sign: Aquí pesa más el resto de la matriz, así que la CP1 no tiene coordenadas de signos opuestos.
never_negative: Los valores propios son varianzas y nunca son negativos.
