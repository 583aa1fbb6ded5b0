find_package(TBB REQUIRED GLOBAL)
find_package(NLopt REQUIRED GLOBAL)

kinelab_layer(study PUBLIC kinelab_run PRIVATE TBB::tbb NLopt::nlopt)
