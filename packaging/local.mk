EXTRA_DIST += \
	%D%/debian/changelog \
	%D%/debian/control \
	%D%/debian/copyright \
	%D%/debian/rules \
	%D%/debian/source/format \
	%D%/debian/tests/control \
	%D%/debian/tests/play \
	%D%/kirimai.spec \
	%D%/rpmlint.toml

include %D%/portable/local.mk
