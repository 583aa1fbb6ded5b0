find_package(SUNDIALS 6 REQUIRED GLOBAL)

# Each of these two holds its own copy of the serial vector and the dense solver.
kinelab_layer(numerics PUBLIC kinelab_model PRIVATE SUNDIALS::arkode SUNDIALS::cvode)
