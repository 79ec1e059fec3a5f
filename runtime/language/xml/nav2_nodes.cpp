#include "language/xml/nav2_nodes.h"

#include <ranges>

namespace sandtable::language::xml {
namespace {

struct Nav2Row {
    Category category;
    const char* id;
    const char* help;
    /// Each is NAME or NAME=DEFAULT, after ">" for an output and "~" for one that goes both ways.
    std::string_view ports;
};

constexpr Nav2Row nav2Rows[] = {
    {Category::Control, "PipelineSequence",
     "A sequence that keeps ticking the children before the one that is running.", ""},
    {Category::Control, "RecoveryNode",
     "Runs its first child; when that fails, runs the second and tries again.", "number_of_retries=1"},
    {Category::Control, "RoundRobin", "Gives each turn to its next child, moving on at once if that fails.",
     "wrap_around=false"},
    {Category::Control, "NonblockingSequence",
     "A sequence that also ticks the children after one that is running.", ""},
    {Category::Control, "PauseResumeController", "Chooses a child by whether a service has paused it.",
     "pause_service_name resume_service_name"},
    {Category::Control, "PersistentSequence", "A sequence that keeps its place in a blackboard entry.",
     "~current_child_idx"},
    {Category::Decorator, "RateController", "Starts its child at most so many times a second.", "hz=10.0"},
    {Category::Decorator, "DistanceController",
     "Starts its child each time that the robot has gone some distance.",
     "distance=1.0 global_frame robot_base_frame"},
    {Category::Decorator, "SingleTrigger", "Runs its child once, and fails from then on.", ""},
    {Category::Decorator, "GoalUpdater", "Passes the newest goal from a topic to its child.",
     "input_goal input_goals >output_goal >output_goals"},
    {Category::Decorator, "SpeedController", "Starts its child more often the faster the robot goes.",
     "min_rate=0.1 max_rate=1.0 min_speed=0.0 max_speed=0.5 goal goals"},
    {Category::Decorator, "PathLongerOnApproach",
     "Runs its child when the path grows much longer near the goal.", "path prox_len=3.0 length_factor=2.0"},
    {Category::Decorator, "GoalUpdatedController", "Starts its child when the goal changes.", "goal goals"},
    {Category::Action, "BackUp", "Reverses a short way.",
     "backup_dist=0.15 backup_speed=0.025 time_allowance=10.0 disable_collision_checks=false server_name "
     "server_timeout >error_code_id >error_msg"},
    {Category::Action, "DriveOnHeading", "Drives straight ahead.",
     "dist_to_travel=0.15 speed=0.025 time_allowance=10.0 disable_collision_checks=false server_name "
     "server_timeout >error_code_id >error_msg"},
    {Category::Action, "CancelControl", "Stops following the path.", "server_name server_timeout"},
    {Category::Action, "CancelBackUp", "Stops a BackUp.", "server_name server_timeout"},
    {Category::Action, "CancelDriveOnHeading", "Stops a DriveOnHeading.", "server_name server_timeout"},
    {Category::Action, "CancelSpin", "Stops a Spin.", "server_name server_timeout"},
    {Category::Action, "CancelAssistedTeleop", "Stops an AssistedTeleop.", "server_name server_timeout"},
    {Category::Action, "CancelWait", "Stops a Wait.", "server_name server_timeout"},
    {Category::Action, "CancelComputeAndTrackRoute", "Stops a ComputeAndTrackRoute.",
     "server_name server_timeout"},
    {Category::Action, "CancelFollowObject", "Stops a FollowObject.", "server_name server_timeout"},
    {Category::Action, "ClearEntireCostmap", "Forgets all obstacles.", "service_name server_timeout plugins"},
    {Category::Action, "ClearCostmapExceptRegion", "Forgets the obstacles that are far from the robot.",
     "reset_distance=1.0 service_name server_timeout plugins"},
    {Category::Action, "ClearCostmapAroundRobot", "Forgets the obstacles near the robot.",
     "reset_distance=1.0 service_name server_timeout plugins"},
    {Category::Action, "ClearCostmapAroundPose", "Forgets the obstacles near a pose.",
     "pose reset_distance=1.0 service_name server_timeout plugins"},
    {Category::Action, "ComputePathToPose", "Plans a path to a goal.",
     "start use_start goal viapoints planner_id server_name server_timeout >path >error_code_id >error_msg"},
    {Category::Action, "ComputePathThroughPoses", "Plans a path that visits several goals.",
     "start goals planner_id server_name server_timeout >path >last_reached_index >error_code_id >error_msg"},
    {Category::Action, "ComputeRoute", "Plans along the route graph.",
     "start goal start_id goal_id use_start=false use_poses=false server_name server_timeout >route >path "
     ">planning_time >error_code_id >error_msg"},
    {Category::Action, "ComputeAndTrackRoute", "Plans along the route graph, and reports progress on it.",
     "start goal start_id goal_id use_start=false use_poses=false server_name server_timeout "
     ">execution_duration >last_node_id >next_node_id >current_edge_id >route >path >rerouted >error_code_id "
     ">error_msg"},
    {Category::Action, "RemovePassedGoals", "Drops the goals that the robot has reached.",
     "radius=0.5 robot_base_frame input_goals input_waypoint_statuses >output_goals "
     ">output_waypoint_statuses"},
    {Category::Action, "RemoveInCollisionGoals", "Drops the goals that lie in obstacles.",
     "input_goals cost_threshold=254.0 use_footprint=true consider_unknown_as_obstacle=false "
     "input_waypoint_statuses service_name server_timeout >output_goals >output_waypoint_statuses"},
    {Category::Action, "SmoothPath", "Rounds off a path.",
     "unsmoothed_path max_smoothing_duration=3.0 check_for_collisions=false smoother_id server_name "
     "server_timeout >smoothed_path >smoothing_duration >was_completed >error_code_id >error_msg"},
    {Category::Action, "FollowPath", "Drives along a path.",
     "path controller_id goal_checker_id progress_checker_id path_handler_id server_name server_timeout "
     ">tracking_feedback >error_code_id >error_msg"},
    {Category::Action, "FollowObject", "Drives after something that moves.",
     "pose_topic=dynamic_pose max_duration=0.0 tracked_frame server_name server_timeout >total_elapsed_time "
     ">error_code_id >error_msg"},
    {Category::Action, "NavigateToPose", "Hands a goal to another navigator.",
     "goal behavior_tree server_name server_timeout >error_code_id >error_msg"},
    {Category::Action, "NavigateThroughPoses", "Hands several goals to another navigator.",
     "goals behavior_tree server_name server_timeout >error_code_id >error_msg"},
    {Category::Action, "ReinitializeGlobalLocalization", "Makes the robot work out afresh where it is.",
     "service_name server_timeout"},
    {Category::Action, "TruncatePath", "Cuts the end off a path.", "input_path distance=1.0 >output_path"},
    {Category::Action, "TruncatePathLocal", "Keeps the part of a path that is near the robot.",
     "input_path distance_forward=8.0 distance_backward=4.0 robot_base_frame transform_tolerance=0.2 pose "
     "angular_distance_weight=0.0 max_robot_pose_search_dist >output_path"},
    {Category::Action, "PlannerSelector", "Says which planner to use.",
     "topic_name=planner_selector default_planner >selected_planner"},
    {Category::Action, "ControllerSelector", "Says which controller to use.",
     "topic_name=controller_selector default_controller >selected_controller"},
    {Category::Action, "SmootherSelector", "Says which smoother to use.",
     "topic_name=smoother_selector default_smoother >selected_smoother"},
    {Category::Action, "GoalCheckerSelector", "Says which goal checker to use.",
     "topic_name=goal_checker_selector default_goal_checker >selected_goal_checker"},
    {Category::Action, "ProgressCheckerSelector", "Says which progress checker to use.",
     "topic_name=progress_checker_selector default_progress_checker >selected_progress_checker"},
    {Category::Action, "PathHandlerSelector", "Says which path handler to use.",
     "topic_name=path_handler_selector default_path_handler >selected_path_handler"},
    {Category::Action, "Spin", "Turns on the spot.",
     "spin_dist=1.57 time_allowance=10.0 is_recovery=true disable_collision_checks=false server_name "
     "server_timeout >error_code_id >error_msg"},
    {Category::Action, "Wait", "Stands still for a time.",
     "wait_duration=1.0 server_name server_timeout >error_code_id >error_msg"},
    {Category::Action, "AssistedTeleop", "Lets a person steer, while avoiding obstacles.",
     "is_recovery=false time_allowance=10.0 server_name server_timeout >error_code_id >error_msg"},
    {Category::Action, "DockRobot", "Drives onto a dock.",
     "use_dock_id=true dock_id dock_pose dock_type max_staging_time=1000.0 navigate_to_staging_pose=true "
     "server_name server_timeout >success >num_retries >error_code_id >error_msg"},
    {Category::Action, "UndockRobot", "Leaves a dock.",
     "dock_type max_undocking_time=30.0 server_name server_timeout >success >error_code_id >error_msg"},
    {Category::Action, "GetPoseFromPath", "Picks one pose of a path.", "path index=0 >pose"},
    {Category::Action, "ToggleCollisionMonitor", "Turns the collision monitor on or off.",
     "enable=true service_name server_timeout"},
    {Category::Action, "GetCurrentPose", "Gives the pose of the robot.",
     "robot_base_frame global_frame >current_pose"},
    {Category::Action, "ConcatenatePaths", "Joins two paths.", "input_path1 input_path2 >output_path"},
    {Category::Action, "AppendGoalPoseToGoals", "Adds a goal to a list.",
     "goal_pose input_goals >output_goals"},
    {Category::Action, "ExtractRouteNodesAsGoals", "Makes a goal of each node of a route.", "route >goals"},
    {Category::Action, "GetNextFewGoals", "Gives the first goals of a list.",
     "num_goals input_goals >output_goals"},
    {Category::Action, "CheckPoseOccupancy", "Looks for an obstacle at a pose.",
     "pose cost_threshold=254.0 use_footprint=true consider_unknown_as_obstacle=false service_name "
     "server_timeout"},
    {Category::Action, "CheckStopStatus", "Finds out whether the robot has come to rest.",
     "velocity_threshold=0.01 duration_stopped=1000"},
    {Category::Action, "ValidatePath", "Succeeds if a path is still clear.",
     "path max_cost=254 consider_unknown_as_obstacle=false layer_name footprint stop_at_first_collision=true "
     "max_lookahead_distance=-1.0 service_name server_timeout >collision_poses"},
    {Category::Condition, "GoalReached", "Whether the robot is at the goal.", "goal robot_base_frame"},
    {Category::Condition, "IsStuck", "Whether the robot seems unable to move.", ""},
    {Category::Condition, "TransformAvailable", "Whether one frame can be converted to another.",
     "child parent"},
    {Category::Condition, "GoalUpdated", "Whether the goal has changed.", "goal goals"},
    {Category::Condition, "GlobalUpdatedGoal",
     "Whether the goal has changed since this last looked, even in an earlier run.", "goal goals"},
    {Category::Condition, "IsBatteryLow", "Whether the battery is below a level.",
     "min_battery battery_topic=/battery_status is_voltage=false"},
    {Category::Condition, "IsBatteryCharging", "Whether the battery is charging.",
     "battery_topic=/battery_status"},
    {Category::Condition, "DistanceTraveled", "Succeeds each time that the robot has gone some distance.",
     "distance=1.0 global_frame robot_base_frame"},
    {Category::Condition, "TimeExpired", "Succeeds each time that a period has passed.", "seconds=1.0"},
    {Category::Condition, "PathExpiringTimer", "Whether the path has been the same for too long.",
     "seconds=1.0 path"},
    {Category::Condition, "InitialPoseReceived", "Whether the robot has been told where it starts.",
     "initial_pose_received"},
    {Category::Condition, "WouldAControllerRecoveryHelp",
     "Whether a recovery could cure the controller's error.", "error_code error_codes_to_check"},
    {Category::Condition, "WouldAPlannerRecoveryHelp", "Whether a recovery could cure the planner's error.",
     "error_code error_codes_to_check"},
    {Category::Condition, "WouldASmootherRecoveryHelp", "Whether a recovery could cure the smoother's error.",
     "error_code error_codes_to_check"},
    {Category::Condition, "WouldARouteRecoveryHelp",
     "Whether a recovery could cure the route server's error.", "error_code error_codes_to_check"},
    {Category::Condition, "AreErrorCodesPresent", "Whether an error is one of those listed.",
     "error_code error_codes_to_check"},
    {Category::Condition, "ArePosesNear", "Whether two poses are close together.",
     "ref_pose target_pose global_frame tolerance=0.5"},
    {Category::Condition, "IsGoalNearby", "Whether little of the path is left.",
     "path proximity_threshold=1.0 max_robot_pose_search_dist=-1.0 global_frame robot_base_frame"},
    {Category::Condition, "IsWithinPathTrackingBounds", "Whether the robot is close enough to its path.",
     "max_error_left=0.5 max_error_right=0.5 max_error_heading=3.14 tracking_feedback"},
};

Port readNav2Port(std::string_view written)
{
    Port port;
    if (written[0] == '>' || written[0] == '~') {
        port.direction = written[0] == '>' ? Direction::Out : Direction::InOut;
        written.remove_prefix(1);
    }
    const std::size_t sign = written.find('=');
    port.name = written.substr(0, sign);
    if (sign != written.npos)
        port.byDefault = written.substr(sign + 1);
    if (port.byDefault == "true" || port.byDefault == "false")
        port.type = PortType::Boolean;
    return port;
}

} // namespace

std::vector<NodeModel> nav2Nodes()
{
    std::vector<NodeModel> nodes;
    for (const Nav2Row& row : nav2Rows) {
        NodeModel& model = nodes.emplace_back(plainModel(row.id, row.category, Origin::Nav2));
        model.help = row.help;
        for (const auto port : std::views::split(row.ports, ' '))
            model.ports.push_back(readNav2Port({port.begin(), port.end()}));
        if (model.id == "RecoveryNode")
            model.minChildren = model.maxChildren = 2;
    }
    return nodes;
}

} // namespace sandtable::language::xml
