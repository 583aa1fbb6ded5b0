#pragma once

#include <arkode/arkode_arkstep.h>

/// All that differs between SUNDIALS 6, which Debian 12 has, and SUNDIALS 7, which Debian 13 has.
#if SUNDIALS_VERSION_MAJOR < 7
#define ARKodeEvolve ARKStepEvolve
#define ARKodeFree ARKStepFree
#define ARKodeGetCurrentStep ARKStepGetCurrentStep
#define ARKodeGetCurrentTime ARKStepGetCurrentTime
#define ARKodeGetDky ARKStepGetDky
#define ARKodeGetLastStep ARKStepGetLastStep
#define ARKodeGetRootInfo ARKStepGetRootInfo
#define ARKodeReset ARKStepReset
#define ARKodeRootInit ARKStepRootInit
#define ARKodeSStolerances ARKStepSStolerances
#define ARKodeSetFixedStepBounds ARKStepSetFixedStepBounds
#define ARKodeSetInitStep ARKStepSetInitStep
#define ARKodeSetInterpolantDegree ARKStepSetInterpolantDegree
#define ARKodeSetInterpolantType ARKStepSetInterpolantType
#define ARKodeSetMaxErrTestFails ARKStepSetMaxErrTestFails
#define ARKodeSetMaxFirstGrowth ARKStepSetMaxFirstGrowth
#define ARKodeSetMaxGrowth ARKStepSetMaxGrowth
#define ARKodeSetOrder ARKStepSetOrder
#define ARKodeSetRootDirection ARKStepSetRootDirection
#define ARKodeSetSafetyFactor ARKStepSetSafetyFactor
#define ARKodeSetStopTime ARKStepSetStopTime
#define ARKodeSetUserData ARKStepSetUserData
#define ARKodeWFtolerances ARKStepWFtolerances
#endif

namespace kinelab {

/// The caller frees it. With the two calls below, no solver prints anything: failures are read from return values.
SUNContext newSundialsContext();
void silenceArkode(void* memory);
void silenceCvode(void* memory);

/// The next step follows from the last one's error alone.
void forgetEarlierSteps(void* memory);

}  // namespace kinelab
