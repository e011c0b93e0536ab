if(WIN32)
    add_subdirectory(windows)
    return()
endif()

# The programs find the worker beside themselves, and all else through ../lib and ../share, so these folders are fixed.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME worker)
install(TARGETS kernelscope-worker DESTINATION bin)
install(FILES man/kernelscope-worker.1 DESTINATION share/man/man1)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS kernelscope-cli DESTINATION bin)
install(TARGETS kernelscope-capture kernelscope-oclgrind DESTINATION lib/kernelscope)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/kernelscope" DESTINATION share)
install(FILES completion/bash.sh DESTINATION share/bash-completion/completions RENAME kernelscope-cli)
install(FILES completion/zsh.zsh DESTINATION share/zsh/site-functions RENAME _kernelscope-cli)

# Written while installing, so that ordinary builds do not pay for it.
install(CODE "set(program [[$<TARGET_FILE:kernelscope-cli>]])")
install(SCRIPT man/install_cli_page.cmake)

if(KERNELSCOPE_GUI)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
    install(TARGETS kernelscope DESTINATION bin)
    install(FILES man/kernelscope.1 DESTINATION share/man/man1)
    install(FILES desktop/kernelscope.desktop DESTINATION share/applications)
    install(FILES desktop/local.kernelscope.Kernelscope.metainfo.xml DESTINATION share/metainfo)
    install(FILES desktop/mime.xml DESTINATION share/mime/packages RENAME kernelscope.xml)
    install(FILES ../resources/icons/kernelscope.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
