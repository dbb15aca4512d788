if HAVE_CHECK
check_PROGRAMS += %D%/check-bots
%C%_check_bots_SOURCES = %D%/bots.c %D%/fencing.c %D%/novice.c
endif
