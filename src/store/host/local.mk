libkirimai_a_SOURCES += \
	%D%/key_file.c %D%/key_file.h \
	%D%/sshd_config.c %D%/sshd_config.h
