libkirimai_a_SOURCES += \
	%D%/components.h \
	%D%/game.c %D%/game.h \
	%D%/resources.h \
	%D%/revision.h \
	%D%/rules.c %D%/rules.h \
	%D%/systems.h \
	%D%/tick.c %D%/tick.h \
	%D%/world.c %D%/world.h \
	%D%/animation/animator.h \
	%D%/animation/blows.c %D%/animation/blows.h \
	%D%/animation/pose.c %D%/animation/pose.h \
	%D%/animation/strike.c %D%/animation/strike.h \
	%D%/components/combat.h \
	%D%/components/control.h \
	%D%/components/identity.h \
	%D%/components/lifecycle.h \
	%D%/components/movement.h \
	%D%/entities/spawn.c %D%/entities/spawn.h \
	%D%/entities/sync_components.c %D%/entities/sync_components.h \
	%D%/queries/cue.c %D%/queries/cue.h \
	%D%/queries/danger_zones.c %D%/queries/danger_zones.h \
	%D%/queries/deeds.c %D%/queries/deeds.h \
	%D%/queries/guard_timing.c %D%/queries/guard_timing.h \
	%D%/queries/hit_pause.c %D%/queries/hit_pause.h \
	%D%/queries/measures.c %D%/queries/measures.h \
	%D%/queries/opening.c %D%/queries/opening.h \
	%D%/queries/tally.c %D%/queries/tally.h \
	%D%/resources/changes.h \
	%D%/resources/dice.h \
	%D%/resources/events.h \
	%D%/resources/forecast.h \
	%D%/resources/hits.h \
	%D%/resources/lifecycle.h \
	%D%/resources/progress.h \
	%D%/resources/work.h \
	%D%/rules/actor.c %D%/rules/actor.h \
	%D%/rules/deed.h \
	%D%/rules/drawing.c %D%/rules/drawing.h \
	%D%/rules/level.h \
	%D%/rules/line.c %D%/rules/line.h \
	%D%/rules/lists.h \
	%D%/rules/modifiers.c %D%/rules/modifiers.h \
	%D%/rules/variants.c %D%/rules/variants.h \
	%D%/space/crowding.c %D%/space/crowding.h \
	%D%/space/grid.c %D%/space/grid.h \
	%D%/space/grid_pairs.c \
	%D%/space/grid_search.c \
	%D%/space/grid_table.h \
	%D%/space/ground.h \
	%D%/space/lanes.h \
	%D%/space/pathfinding.c %D%/space/pathfinding.h \
	%D%/space/terrain.c %D%/space/terrain.h \
	%D%/space/zone.h \
	%D%/systems/combat.h \
	%D%/systems/combat/clashes.c \
	%D%/systems/combat/colliders.c \
	%D%/systems/combat/defence.c \
	%D%/systems/combat/health.c \
	%D%/systems/combat/hits.c \
	%D%/systems/combat/posture.c \
	%D%/systems/control.h \
	%D%/systems/control/animator.c \
	%D%/systems/control/hero.c \
	%D%/systems/control/tactic.c \
	%D%/systems/control/target.c \
	%D%/systems/ground.c \
	%D%/systems/ground.h \
	%D%/systems/lifecycle.h \
	%D%/systems/lifecycle/births.c \
	%D%/systems/lifecycle/births_choice.c \
	%D%/systems/lifecycle/births_origin.c \
	%D%/systems/lifecycle/births_warning.c \
	%D%/systems/lifecycle/births_wave.c \
	%D%/systems/lifecycle/changes.c \
	%D%/systems/lifecycle/deaths.c \
	%D%/systems/lifecycle/fallen.c \
	%D%/systems/movement.h \
	%D%/systems/movement/collision.c \
	%D%/systems/movement/direction.c \
	%D%/systems/movement/grid.c \
	%D%/systems/movement/knockback.c \
	%D%/systems/movement/position.c \
	%D%/systems/movement/velocity.c \
	%D%/systems/progress.h \
	%D%/systems/progress/arrivals.c \
	%D%/systems/progress/score.c \
	%D%/systems/progress/verdict.c \
	%D%/systems/progress/wave.c \
	%D%/systems/tokens.h \
	%D%/systems/tokens/claim.c \
	%D%/systems/tokens/forecast.c \
	%D%/systems/tokens/respite.c \
	%D%/systems/tokens/turns.c \
	%D%/systems/triggers.h \
	%D%/systems/triggers/actor_keys.c \
	%D%/systems/triggers/effects.c \
	%D%/systems/triggers/events.c \
	%D%/systems/triggers/statuses.c \
	%D%/waves/arrival.c %D%/waves/arrival.h \
	%D%/waves/deck.h \
	%D%/waves/doors.c %D%/waves/doors.h \
	%D%/waves/enemies.c %D%/waves/enemies.h \
	%D%/waves/generate.c %D%/waves/generate.h \
	%D%/waves/layout.c %D%/waves/layout.h \
	%D%/waves/placement.c %D%/waves/placement.h \
	%D%/waves/wave_start.c %D%/waves/wave_start.h
