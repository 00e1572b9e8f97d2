revision:
  text: >-
    Una profesora pregunta a {n} estudiantes cuánto tiempo han estudiado para un control. Sus respuestas son {x} horas.
    Han obtenido, respectivamente, {y} puntos sobre 40.
  x:
    name: estudio
    unit: horas
  y:
    name: nota
    unit: puntos
iced-drinks:
  text: >-
    En {n} días de verano, la temperatura a mediodía fue de {x} °C. Esos días, una cafetería vendió, respectivamente,
    {y} granizados.
  x:
    name: temperatura
    unit: °C
  y:
    name: ventas
    unit: granizados
deliveries:
  text: >-
    Un mensajero hace {n} entregas, con recorridos de {x} km. Tarda, respectivamente, {y} minutos de puerta a puerta.
  x:
    name: distancia
    unit: km
  y:
    name: tiempo
    unit: minutos
seedlings:
  text: >-
    Una jardinera mide {n} plantas de albahaca. Sus alturas son {x} cm. Tienen, respectivamente, {y} hojas.
  x:
    name: altura
    unit: cm
  y:
    name: follaje
    unit: hojas
wages:
  text: >-
    En un taller trabajan {n} carpinteros, con {x} años de experiencia. Cobran, respectivamente, {y} euros por hora.
  x:
    name: experiencia
    unit: años
  y:
    name: salario
    unit: euros por hora
heating:
  text: >-
    En {n} días, la temperatura media en el exterior de una casa fue de {x} °C. Esos días, la calefacción consumió,
    respectivamente, {y} kWh.
  x:
    name: temperatura
    unit: °C
  y:
    name: consumo
    unit: kWh
used-cars:
  text: >-
    Un concesionario tiene {n} coches de segunda mano de un mismo modelo, con {x} años de antigüedad. Sus precios,
    en miles de euros, son, respectivamente, {y}.
  x:
    name: antigüedad
    unit: años
  y:
    name: precio
    unit: miles de euros
exercise:
  text: >-
    En un club deportivo, {n} socios entrenan {x} horas a la semana. Sus frecuencias cardíacas en reposo son, respectivamente,
    {y} pulsaciones por minuto.
  x:
    name: entrenamiento
    unit: horas/semana
  y:
    name: pulso
    unit: pulsaciones/min
tickets:
  text: >-
    Un pequeño teatro prueba un precio de entrada distinto en cada una de {n} funciones: {x} euros. Vende, respectivamente,
    {y} entradas.
  x:
    name: precio
    unit: euros
  y:
    name: ventas
    unit: entradas
typing:
  text: >-
    En un curso de mecanografía, {n} alumnos han recibido {x} clases. En una prueba cometen, respectivamente, {y}
    errores.
  x:
    name: práctica
    unit: clases
  y:
    name: fallos
    unit: errores
