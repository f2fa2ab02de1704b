# The example exists to be caught.
exclude: ["examples/shop/**"]
