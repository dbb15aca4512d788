libkirimai_a_SOURCES += \
	%D%/fs/files.c %D%/fs/files.h \
	%D%/fs/lock.c %D%/fs/lock.h \
	%D%/fs/paths.c %D%/fs/paths.h \
	%D%/fs/player.c %D%/fs/player.h \
	%D%/guests/guest.c %D%/guests/guest.h \
	%D%/guests/lasting.c %D%/guests/lasting.h \
	%D%/guests/nickname.c %D%/guests/nickname.h \
	%D%/guests/visitor.c %D%/guests/visitor.h \
	%D%/guests/visitor_limits.c %D%/guests/visitor_limits.h \
	%D%/profile/credit.c %D%/profile/credit.h \
	%D%/profile/facts.c %D%/profile/facts.h \
	%D%/profile/history.c %D%/profile/history.h \
	%D%/profile/history_line.c %D%/profile/history_line.h \
	%D%/profile/history_writer.c %D%/profile/history_writer.h \
	%D%/profile/kept_file.c %D%/profile/kept_file.h \
	%D%/profile/key_set.c %D%/profile/key_set.h \
	%D%/profile/profile.c %D%/profile/profile.h \
	%D%/profile/recall.c %D%/profile/recall.h \
	%D%/profile/voice.c %D%/profile/voice.h \
	%D%/profile/witness.c %D%/profile/witness.h \
	%D%/recording/format.c %D%/recording/format.h \
	%D%/recording/playback.c %D%/recording/playback.h \
	%D%/recording/reader.c %D%/recording/reader.h \
	%D%/recording/recording.c %D%/recording/recording.h \
	%D%/recording/recording_file.c %D%/recording/recording_file.h \
	%D%/recording/retunings.c %D%/recording/retunings.h \
	%D%/recording/script.c %D%/recording/script.h \
	%D%/recording/writer.c %D%/recording/writer.h \
	%D%/rules/additions.c %D%/rules/additions.h \
	%D%/rules/assists.c %D%/rules/assists.h \
	%D%/rules/cast.c %D%/rules/cast.h \
	%D%/rules/causes.c %D%/rules/causes.h \
	%D%/rules/check.c %D%/rules/check.h \
	%D%/rules/check_deeds.c %D%/rules/check_lines.c \
	%D%/rules/check_spawn_trees.c %D%/rules/check_stages.c %D%/rules/check_waves.c \
	%D%/rules/compare.c %D%/rules/compare.h \
	%D%/rules/copy.c %D%/rules/copy.h \
	%D%/rules/displace.c %D%/rules/displace.h \
	%D%/rules/doubts.c %D%/rules/doubts.h \
	%D%/rules/draft.c %D%/rules/draft.h \
	%D%/rules/drop.c %D%/rules/drop.h \
	%D%/rules/endless.c %D%/rules/endless.h \
	%D%/rules/family.c %D%/rules/family.h \
	%D%/rules/ignored.c \
	%D%/rules/keys.c %D%/rules/keys.h \
	%D%/rules/layer_read.c \
	%D%/rules/layers.c %D%/rules/layers.h \
	%D%/rules/mistakes.c \
	%D%/rules/mods.c %D%/rules/mods.h \
	%D%/rules/placeholders.c %D%/rules/placeholders.h \
	%D%/rules/practice.c %D%/rules/practice.h \
	%D%/rules/reader.c %D%/rules/reader.h \
	%D%/rules/roles.c \
	%D%/rules/sheet.c %D%/rules/sheet.h \
	%D%/rules/source.c %D%/rules/source.h \
	%D%/rules/stack.c %D%/rules/stack.h \
	%D%/rules/stand_ins.c %D%/rules/stand_ins.h \
	%D%/rules/usage.c %D%/rules/usage.h \
	%D%/rules/value.c %D%/rules/value.h \
	%D%/rules/warnings.c %D%/rules/warnings.h \
	%D%/rules/warnings_causes.c %D%/rules/warnings_endless.c \
	%D%/rules/writer.c %D%/rules/writer.h \
	%D%/runs/archive.c %D%/runs/archive.h \
	%D%/runs/copies.c %D%/runs/copies.h \
	%D%/runs/pins.c %D%/runs/pins.h \
	%D%/runs/recording_dir.c %D%/runs/recording_dir.h \
	%D%/runs/run.c %D%/runs/run.h \
	%D%/runs/run_list.c %D%/runs/run_list.h \
	%D%/scores/gone.c %D%/scores/gone.h \
	%D%/scores/score_file.c %D%/scores/score_file.h \
	%D%/scores/scores.c %D%/scores/scores.h \
	%D%/scores/seats.c \
	%D%/settings/keys.c %D%/settings/keys.h \
	%D%/settings/reader.c %D%/settings/reader.h \
	%D%/settings/writer.c %D%/settings/writer.h \
	%D%/text/fields.c %D%/text/fields.h \
	%D%/text/ini.c %D%/text/ini.h \
	%D%/text/lines.c %D%/text/lines.h \
	%D%/text/memstream.h \
	%D%/text/migration.c %D%/text/migration.h
