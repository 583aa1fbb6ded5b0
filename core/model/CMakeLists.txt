kinelab_layer(model PUBLIC Eigen3::Eigen fmt::fmt)
