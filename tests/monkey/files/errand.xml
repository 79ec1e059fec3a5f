<root BTCPP_format="4" main_tree_to_execute="Errand">
  <!-- Fetches things until it has three. -->
  <BehaviorTree ID="Errand">
    <Sequence>
      <Script code="held := 0"/>
      <Repeat num_cycles="3">
        <ReactiveFallback>
          <IsFull _skipIf="held &lt; 2"/>
          <SubTree ID="Fetch" count="{held}"/>
        </ReactiveFallback>
      </Repeat>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Fetch">
    <Sequence _onSuccess="count += 1">
      <Sleep msec="2000"/>
      <Action ID="Grasp" force="2"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="IsFull"/>
    <Action ID="Grasp"><input_port name="force" default="1">In newtons</input_port></Action>
  </TreeNodesModel>
</root>
