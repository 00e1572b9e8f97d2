counts:
  '3': drei
  '4': vier
  '5': fünf
  '6': sechs
  '7': sieben
  '8': acht
  '9': neun
  '10': zehn
separator: ', '
list: '{others} und {last}'
