pages = \
	%D%/architecture.md \
	%D%/balance.md \
	%D%/guide.md \
	%D%/hosting.md \
	%D%/look.md \
	%D%/maintaining.md \
	%D%/modding.md \
	%D%/packaging.md \
	%D%/performance.md \
	%D%/protocol.md \
	%D%/recordings.md \
	%D%/ssh.md \
	%D%/terminals.md \
	%D%/testing.md \
	%D%/together.md
to_fit += $(pages)

pagesdir = $(docdir)/docs
pages_DATA = $(pages:%=generated/%)
dist_pages_DATA = %D%/colliders.png %D%/journey.gif
