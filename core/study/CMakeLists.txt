find_package(TBB REQUIRED GLOBAL)

kinelab_layer(study PUBLIC kinelab_run PRIVATE TBB::tbb)
