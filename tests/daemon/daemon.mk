# What the daemon's tests need built; the Makefile includes this.

$(BUILD)/tests/daemon/test_policy: $(call objects,daemon/policy.c daemon/job_heap.c daemon/pace.c)
$(BUILD)/tests/daemon/http/test_lobby: $(call objects,daemon/http/lobby.c)

# The real daemon, in which some games, matches and ratings end only when they are told to stop.
$(BUILD)/tests/endless-tourneyd: $(DAEMON) $(BUILD)/objects/tests/daemon/endless.o
	@mkdir -p $(@D)
	$(LINK) -Wl,--wrap=match_play,--wrap=plain_play,--wrap=rating_fit $^ $(DAEMON_LIBS) -o $@

ifneq ($(findstring -fsanitize=thread,$(CFLAGS)),)
$(BUILD)/tests/endless-tourneyd: $(BUILD)/objects/tests/support/visible_close.o
endif

test-programs: $(BUILD)/tests/endless-tourneyd
