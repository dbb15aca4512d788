if HAVE_CHECK
check_PROGRAMS += %D%/check-timing
%C%_check_timing_SOURCES = %D%/ticker.c
endif
