#include "graph/basic_executor.h"

namespace sandtable::graph {
namespace {

// Padding would make equal states hash differently.
static_assert(std::has_unique_object_representations_v<GraphData> &&
              std::has_unique_object_representations_v<PipelineData>);

template <class... Parts>
const Executor& sharedExecutor()
{
    static const BasicExecutor<Parts...> executor;
    return executor;
}

} // namespace

const Executor& defaultExecutor()
{
    return sharedExecutor<DefaultVisit, NodeData, ParallelScheduler, FullTraversal>();
}

const Executor& serialExecutor()
{
    return sharedExecutor<DefaultVisit, NodeData, SerialScheduler, FullTraversal>();
}

const Executor& cachingExecutor()
{
    return sharedExecutor<CachingVisit, NodeData, ParallelScheduler, DirtyTraversal>();
}

const Executor& pipelineExecutor()
{
    return sharedExecutor<PipelineVisit<DefaultVisit>, PipelineData, ParallelScheduler, FullTraversal>();
}

const Executor& cachingPipelineExecutor()
{
    return sharedExecutor<PipelineVisit<CachingVisit>, PipelineData, SerialScheduler, DirtyTraversal>();
}

} // namespace sandtable::graph
