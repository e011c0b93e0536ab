# The .cpp and .h files below the given folders, so a new file needs no line in any CMakeLists.txt.
# With CMAKE_UNITY_BUILD each of these folders is compiled as one unit, so its file-local names must differ.
# A subfolder that is named after its parent is a unit of its own.
# Of the subfolders posix and windows only this system's is taken, as one more unit, which keeps its macros to itself.
function(kernelscope_sources result)
    set(all)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        string(MAKE_C_IDENTIFIER "${folder}" unit)
        if(WIN32)
            list(FILTER found EXCLUDE REGEX "/posix/[^/]*$")
        else()
            list(FILTER found EXCLUDE REGEX "/windows/[^/]*$")
        endif()
        foreach(file IN LISTS found)
            string(REGEX MATCH "/(posix|windows)/[^/]*$" is_for_one_system "${file}")
            set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${unit}${CMAKE_MATCH_1}")
        endforeach()
        list(APPEND all ${found})
    endforeach()
    list(REMOVE_DUPLICATES all)
    set(${result} ${all} PARENT_SCOPE)
endfunction()

# Call it when every target exists.
function(kernelscope_unite_by_folder)
    foreach(folder IN LISTS ARGN)
        get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
        set_property(TARGET ${targets} PROPERTY UNITY_BUILD_MODE GROUP)
        set_property(TARGET ${targets} PROPERTY
            UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    endforeach()
endfunction()
