<!-- Drives to a goal on a path that is planned afresh each second. When driving fails it tries to get free, and drives again. -->
<root BTCPP_format="4" main_tree_to_execute="Navigate">
  <BehaviorTree ID="Navigate">
    <RecoveryNode name="Journey" number_of_retries="2">
      <PipelineSequence>
        <RateController hz="1">
          <ComputePathToPose goal="{goal}" path="{path}"/>
        </RateController>
        <ReactiveSequence>
          <Inverter>
            <IsBatteryLow/>
          </Inverter>
          <FollowPath path="{path}" _onFailure="failures += 1"/>
        </ReactiveSequence>
      </PipelineSequence>
      <SubTree ID="GetFree" failures="{failures}"/>
    </RecoveryNode>
  </BehaviorTree>

  <BehaviorTree ID="GetFree">
    <Sequence>
      <ClearEntireCostmap/>
      <BackUp _skipIf="failures &lt; 2"/>
      <Spin/>
    </Sequence>
  </BehaviorTree>
</root>
