// Prints the editor's figures of docs/speed.md: all of them, or the parts that are named.
#include "tests/bench/Bench.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace tarn::test;
    Driver::prepareApplication();
    const QApplication application(argc, argv);
    Driver::prepareLook();
    const QStringList chosen = QApplication::arguments().mid(1);
    for (const auto& [name, run] : {std::pair("sprites", &benchSprites),
                                    {"tiles", &benchTiles},
                                    {"rooms", &benchRooms},
                                    {"bulk", &benchBulk},
                                    {"launching", &benchLaunching},
                                    {"scaling", &benchScaling}}) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            run();
        }
    }
}
