#include "tests/support/support.h"
#include "widgets/common/job.h"

#include <QApplication>

int main(int argc, char** argv)
{
    ks::test::prepareEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const int status = RUN_ALL_TESTS();
    ks::Job::waitForAll();
    return status;
}
