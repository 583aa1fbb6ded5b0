kinelab_layer(scenarios PUBLIC kinelab_model)
