if HAVE_CHECK
check_PROGRAMS += %D%/check-match
%C%_check_match_SOURCES = %D%/answer.c %D%/plan.c %D%/practice.c %D%/rewind.c %D%/rooms.c \
	%D%/snapshots.c %D%/tally.c
endif
