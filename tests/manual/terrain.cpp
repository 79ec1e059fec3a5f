#include "terrain/pager.h"
#include "terrain/source.h"

#include <iostream>

int main()
{
    using namespace sandtable::terrain;

    Pager pager(std::make_shared<Terrain>(Settings::paged(), generatedSource(3)));
    for (Tick tick = 1; tick <= 10; ++tick) {
        pager.beginTick(tick);
        Requests requests; // one for each thread
        if (const Height height = pager.height({2400, 500}, {}, requests))
            std::cout << tick << ' ' << height.metres << '\n'; // from tick 6 on
        pager.request(requests);
        pager.endTick();
    }
}
