#include "tests/support/support.h"

#include <QCoreApplication>

// The window's tests bring their own.
int main(int argc, char** argv)
{
    ks::test::prepareEnvironment();
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
