#include "rover.h"

#include <sandtable/plugin.h>

SANDTABLE_PLUGIN(registry)
{
    static double charge = 40;
    addRover(registry, charge);
}
