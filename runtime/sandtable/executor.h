#pragma once

// The graph executor, with task graphs and behaviour trees, in the namespace sandtable::graph.
#include "graph/behaviour_tree.h"
#include "graph/compiled_graph.h"
#include "graph/observer.h"
#include "graph/task_graph.h"
#include "graph/threads.h"
