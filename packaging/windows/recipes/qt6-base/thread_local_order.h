// mingw's GCC keeps thread_local objects behind one pthread key, and their destructors behind another. When a thread
// ends, keys are cleaned up in the order in which they were made. The first use of such an object would make its key
// first, and so its destructor would run on freed memory. QtCore starts before all other code that has any, and this
// makes the destructors' key there.
#pragma once

#include <cxxabi.h>

__attribute__((constructor(101))) static void makeKeyOfDestructorsFirst()
{
    static char insideThisLibrary;
    abi::__cxa_thread_atexit([](void*) {}, nullptr, &insideThisLibrary);
}
