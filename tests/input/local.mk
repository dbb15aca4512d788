if HAVE_CHECK
check_PROGRAMS += %D%/check-controls
%C%_check_controls_SOURCES = %D%/controls.c %D%/repeats.c
endif
