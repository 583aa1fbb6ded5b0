#include "tests/benchmarks/kernel/lammps.h"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/scenarios/gyrotower/tower.h"
#include "tests/benchmarks/report/report.h"

namespace kinelab::bench {
namespace {

using gyrotower::Tower;

/// Atom types are rim point and axle end. Each kind of link is a bond type, with K = S/2 as LAMMPS defines it.
std::string dataFile(const Tower& tower) {
    const gyrotower::Structure& structure = tower.structure;
    const SpringNetwork& network = structure.network;
    const Motion start = structure.motionIn(structure.start);
    const auto onAxle = [&](int point) { return point % structure.pointsPerWheel() < 2; };
    const double reach = 2 * (tower.p.height() + tower.p.radius);
    std::string text = fmt::format(
        "Gyrotower\n\n{0} atoms\n{1} bonds\n2 atom types\n4 bond types\n-{2} {2} xlo xhi\n-{2} {2} ylo yhi\n-{2} {2} "
        "zlo zhi\n\n"
        "Masses\n\n1 {3}\n2 {4}\n",
        network.pointCount(), network.springs.size(), reach, network.masses[structure.rim(0, 0)], network.masses[0]);
    const Spring joint = structure.wheels > 1 ? structure.joint(0) : Spring{};
    text += "\nBond Coeffs\n\n";
    int type = 0;
    for (const Spring& spring : {structure.rimLink(0, 0), structure.lowerSpoke(0, 0), structure.axle(0), joint}) {
        text += fmt::format("{} {} {}\n", ++type, spring.stiffness / 2, spring.rest);
    }
    std::string atoms = "\nAtoms\n\n";
    std::string velocities = "\nVelocities\n\n";
    for (int point = 0; point < network.pointCount(); ++point) {
        const auto x = start.positions.col(point);
        const auto v = start.velocities.col(point);
        atoms += fmt::format("{} 1 {} {} {} {}\n", point + 1, onAxle(point) ? 2 : 1, x.x(), x.y(), x.z());
        velocities += fmt::format("{} {} {} {}\n", point + 1, v.x(), v.y(), v.z());
    }
    text += atoms + velocities + "\nBonds\n\n";
    int number = 0;
    for (const Spring& spring : network.springs) {
        const int ends = static_cast<int>(onAxle(spring.from)) + static_cast<int>(onAxle(spring.to));
        text += fmt::format("{} {} {} {}\n", ++number, spring.stiffness > structure.stiffness ? 4 : 1 + ends,
                            spring.from + 1, spring.to + 1);
    }
    return text;
}

/// The run is in three parts, so that LAMMPS evaluates no formula for the push.
std::string script(const Tower& tower) {
    const std::int64_t start = tower.stepsUntil(tower.p.pushStart);
    const std::int64_t stop = tower.stepsUntil(tower.p.pushStop);
    return fmt::format(R"lammps(units si
atom_style bond
atom_modify sort 0 0
boundary f f f
bond_style harmonic
special_bonds lj/coul 1 1 1
read_data tower.data
neighbor 0 nsq
neigh_modify once yes
group free id > 1
group pushed id {}
fix move free nve
fix fall free gravity {} vector 0 0 -1
timestep {}
run {} post no
fix push pushed addforce {} 0 0
run {} post no
unfix push
run {} post no
print "Top height $(z[{}])"
)lammps",
                       tower.pushedPoint() + 1, tower.p.gravity, tower.timeStep, start, tower.p.pushForce, stop - start,
                       tower.steps - stop, tower.structure.summit() + 1);
}

}  // namespace

LammpsRun runInLammps(const gyrotower::Parameters& parameters) {
    const Tower tower(parameters, {});
    std::string folder = std::filesystem::temp_directory_path() / "kinelab-lammps-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        throw std::runtime_error("could not make " + folder);
    }
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder);
    std::ofstream("tower.data") << dataFile(tower);
    std::ofstream("tower.in") << script(tower);
    int status = 0;
    LammpsRun run{.process = secondsOf(
                      [&] { status = std::system("OMP_NUM_THREADS=1 lmp -in tower.in -log none >output 2>&1"); })};
    std::stringstream output;
    output << std::ifstream("output").rdbuf();
    std::filesystem::current_path(before);
    std::filesystem::remove_all(folder);
    if (status != 0) {
        throw std::runtime_error("LAMMPS (the program lmp) failed:\n" + output.str());
    }

    for (std::string line; std::getline(output, line);) {
        if (const std::string_view label = "Loop time of "; line.starts_with(label)) {
            run.seconds += std::stod(line.substr(label.size()));
        }
        if (const std::string_view label = "Top height "; line.starts_with(label)) {
            run.topHeight = std::stod(line.substr(label.size()));
        }
    }
    return run;
}

}  // namespace kinelab::bench
