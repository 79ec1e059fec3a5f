#include "rover.h"

#include <sandtable/simulation.h>

#include <iostream>

using namespace sandtable::host;

int main(int argc, char** argv)
try {
    double charge = 40;
    Registry registry;
    addRover(registry, charge);

    Simulation simulation(argc > 1 ? argv[1] : "rover.sand", registry);
    while (!simulation.ended()) {
        simulation.tick();
        for (const LogLine& line : simulation.log())
            std::cout << line.tick << ' ' << line.entity << ' ' << line.text << '\n';
    }
    for (const Entity& entity : simulation.entities())
        std::cout << entity.name << " ends at " << entity.position.x << ' ' << entity.position.y << '\n';
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
