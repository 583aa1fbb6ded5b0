add_subdirectory(cli)
if(KINELAB_WINDOW)
    add_subdirectory(gui)
endif()
