default: Análisis de componentes principales
sheet: ''
solutions: ": soluciones detalladas"
scheme: ": criterios de corrección"
marking: ": corrección"
