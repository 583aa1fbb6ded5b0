find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)

add_subdirectory(model)

add_subdirectory(numerics)

add_subdirectory(mechanics)

add_subdirectory(run)

add_subdirectory(study)

add_subdirectory(io)

add_subdirectory(scenarios)
