"""The functions that make each product. They print nothing, and the commands only call them."""
