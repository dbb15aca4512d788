# The terminal layer, the screens and their tests.
