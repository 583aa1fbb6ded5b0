find_package(hwy REQUIRED GLOBAL)

kinelab_layer(scenarios PUBLIC kinelab_model kinelab_mechanics kinelab_numerics PRIVATE hwy::hwy)
