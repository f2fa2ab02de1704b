# The example exists to be caught.
exclude: ["examples/shop/**"]
# Proving a suite that starts real runners takes longer than the default half hour.
timeout: 7200
