# The programs of group_bots.py and group_referees.py.

BARE_PROGRAMS := $(addprefix $(BUILD)/tests/bench/,pipes relay echo)

$(BARE_PROGRAMS): $(BUILD)/%: $(BUILD)/objects/%.o
$(BUILD)/tests/bench/stubborn: $(BUILD)/objects/tools/examples/stubborn.o
$(BARE_PROGRAMS) $(BUILD)/tests/bench/stubborn:
	@mkdir -p $(@D)
	$(LINK) $^ -o $@

bench-programs: $(BARE_PROGRAMS) $(BUILD)/tests/bench/stubborn
