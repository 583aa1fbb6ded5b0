kinelab_layer(mechanics PUBLIC kinelab_model)
