if HAVE_CHECK
check_PROGRAMS += %D%/check-operator
%C%_check_operator_SOURCES = %D%/operator.c
endif
