package judge

import (
	"os/exec"
	"syscall"
)

// x/sys/windows has these calls, but would delay the command's start-up until after go-graphviz's.
var (
	kernel       = syscall.NewLazyDLL("kernel32.dll")
	createJob    = kernel.NewProc("CreateJobObjectW")
	assignToJob  = kernel.NewProc("AssignProcessToJobObject")
	terminateJob = kernel.NewProc("TerminateJobObject")
)

const processSetQuota = 0x100

// startGroup starts a command in a job, which its children join, and returns a
// function that kills whatever is left of the job.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	job, _, err := createJob.Call(0, 0)
	if job == 0 {
		return nil, err
	}
	kill = func() {
		_, _, _ = terminateJob.Call(job, 1)
		_ = syscall.CloseHandle(syscall.Handle(job))
	}
	if err := command.Start(); err != nil {
		kill()
		return nil, err
	}
	// These fail if the program has ended already.
	if process, err := syscall.OpenProcess(processSetQuota|syscall.PROCESS_TERMINATE, false, uint32(command.Process.Pid)); err == nil {
		_, _, _ = assignToJob.Call(job, uintptr(process))
		_ = syscall.CloseHandle(process)
	}
	return kill, nil
}
