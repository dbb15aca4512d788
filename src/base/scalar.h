// Bounds on numbers, and the one safe way from a float to an int.
#ifndef KIRIMAI_BASE_SCALAR_H
#define KIRIMAI_BASE_SCALAR_H

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_min(int_max(value, least), most);
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

// A NaN becomes `least`.
static inline float float_clamp(float value, float least, float most) {
    return float_min(float_max(value, least), most);
}

// These stop at about plus or minus 2^29, so two results can be added, and never cast a NaN.
static inline int float_truncate(float value) {
    return (int)float_clamp(value, -536870912.0F, 536870912.0F);
}

static inline int float_floor(float value) {
    const int whole = float_truncate(value);
    return whole - (value < (float)whole);
}

static inline int float_round(float value) {
    return float_floor(value + 0.5F);
}

#endif
