# The programs find the worker beside themselves, and the samples in ../share/kernelscope.
install(TARGETS kernelscope-cli kernelscope-worker DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/kernelscope" DESTINATION share)
if(KERNELSCOPE_GUI)
    install(TARGETS kernelscope DESTINATION bin)
    install(FILES kernelscope.desktop DESTINATION share/applications)
    install(FILES ../resources/icons/kernelscope.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
