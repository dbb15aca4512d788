if HAVE_CHECK
check_PROGRAMS += %D%/check-ecs
%C%_check_ecs_SOURCES = %D%/containers.c
endif

script_tests += %D%/const.sh
