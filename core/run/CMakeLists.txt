kinelab_layer(run PUBLIC kinelab_model Threads::Threads)
