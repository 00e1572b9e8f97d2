title: Standardized data
