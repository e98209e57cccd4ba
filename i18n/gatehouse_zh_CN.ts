<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>gatehouse::Phrase</name>
    <message>
        <source>the view of the cluster is not live</source>
        <translation>集群视图不是实时的</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>它已被停止</translation>
    </message>
    <message>
        <source>without TLS of its own, it redirects only requests with X-Forwarded-Proto: http</source>
        <translation>没有自己的 TLS 时，它只重定向带有 X-Forwarded-Proto: http 的请求</translation>
    </message>
    <message>
        <source>it needs TLS, and http2 in the controller&apos;s ConfigMap</source>
        <translation>它需要 TLS，且控制器的 ConfigMap 中须启用 http2</translation>
    </message>
    <message>
        <source>nobody can log in until Secret %1 has the type nginx.org/htpasswd and the key htpasswd</source>
        <translation>在 Secret %1 具有类型 nginx.org/htpasswd 和键 htpasswd 之前，任何人都无法登录</translation>
    </message>
    <message>
        <source>the watch has not yet shown the write of %1</source>
        <translation>监视中尚未出现对 %1 的写入</translation>
    </message>
    <message>
        <source>the host %1 is not served as the preview said</source>
        <translation>主机 %1 未按预览所示提供服务</translation>
    </message>
    <message>
        <source>has no endpoints left</source>
        <translation>不再有任何端点</translation>
    </message>
    <message>
        <source>%1 and %2 are both new and compete; within one second, chance decides.</source>
        <translation>%1 和 %2 都是新建的且相互争用；若在同一秒内创建，结果是随机的。</translation>
    </message>
    <message>
        <source>Part of the effect is hidden: %1.</source>
        <translation>部分影响不可见：%1。</translation>
    </message>
    <message>
        <source>%1 is not visible to you</source>
        <translation>%1 对您不可见</translation>
    </message>
    <message>
        <source>you may not write %1</source>
        <translation>您无权写入 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>match</source>
        <translation>匹配方式</translation>
    </message>
    <message>
        <source>its health check changes</source>
        <translation>其健康检查有变化</translation>
    </message>
    <message>
        <source>its health check goes</source>
        <translation>其健康检查被移除</translation>
    </message>
    <message>
        <source>no TLS</source>
        <translation>无 TLS</translation>
    </message>
    <message>
        <source>TLS from %1</source>
        <translation>TLS 来自 %1</translation>
    </message>
    <message>
        <source>TLS from the default certificate</source>
        <translation>TLS 来自默认证书</translation>
    </message>
    <message>
        <source>TLS handshakes fail</source>
        <translation>TLS 握手失败</translation>
    </message>
    <message>
        <source>TLS not known</source>
        <translation>TLS 未知</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>not served</source>
        <translation>未提供服务</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>The master %1 stays without the host; delete it.</source>
        <translation>master %1 仍得不到该主机；请删除它。</translation>
    </message>
    <message>
        <source>Ingress %1 is invalid and is left out; fix it first.</source>
        <translation>Ingress %1 无效，已被排除；请先修复它。</translation>
    </message>
    <message>
        <source>Ingress %1 has TLS, but its Secret is not in the namespace of the master %2. Copy it there.</source>
        <translation>Ingress %1 有 TLS，但其 Secret 不在 master %2 的命名空间中。请将其复制过去。</translation>
    </message>
    <message>
        <source>The certificate of Ingress %1 is no longer used for this host; the master has Secret %2.</source>
        <translation>Ingress %1 的证书不再用于此主机；master 使用 Secret %2。</translation>
    </message>
    <message>
        <source>Ingress %1 had no TLS, and gets the master&apos;s.</source>
        <translation>Ingress %1 原先没有 TLS，将使用 master 的 TLS。</translation>
    </message>
    <message>
        <source>On Ingress %1, %2.</source>
        <translation>在 Ingress %1 上，%2。</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 cannot be translated and has no effect. %3</source>
        <translation>Ingress %2 的 %1 无法转换，不起作用。%3</translation>
    </message>
    <message>
        <source>%1 moves from Ingress %2 to the master, where it counts for the whole host.</source>
        <translation>%1 从 Ingress %2 移到 master，在那里对整个主机生效。</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 is dropped: the host can have only one, and has &quot;%3&quot;.</source>
        <translation>Ingress %2 的 %1 被丢弃：主机只能有一个值，且已有“%3”。</translation>
    </message>
    <message>
        <source>Ingress %1 keeps its other hosts, and the minion %2 takes this one.</source>
        <translation>Ingress %1 保留其他主机，此主机由 minion %2 接管。</translation>
    </message>
    <message>
        <source>The default backend of Ingress %1 becomes its path /, because a minion has none.</source>
        <translation>Ingress %1 的默认后端变为其路径 /，因为 minion 没有默认后端。</translation>
    </message>
    <message>
        <source>Ingress %1 has no path; delete it, or it keeps contesting the host.</source>
        <translation>Ingress %1 没有路径；请删除它，否则它会继续争用该主机。</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 would not be served. %3</source>
        <translation>Ingress %2 的 %1 将不会提供服务。%3</translation>
    </message>
    <message>
        <source>With this many writes, Gatehouse has not looked for gaps between each two of them.</source>
        <translation>由于写入次数太多，Gatehouse 未检查每两次写入之间是否有服务空档。</translation>
    </message>
    <message>
        <source>From the step &quot;%1&quot; until a later one, %2 gets: %3.</source>
        <translation>从步骤“%1”到之后的某一步，%2 得到的结果是：%3。</translation>
    </message>
    <message>
        <source>the state comes from files</source>
        <translation>状态来自文件</translation>
    </message>
    <message>
        <source>audit mode sends no dry run</source>
        <translation>审计模式不发送试运行请求</translation>
    </message>
    <message>
        <source>If the template of %1 changes, its pods are replaced one at a time.</source>
        <translation>如果 %1 的模板有变化，其 Pod 会被逐个替换。</translation>
    </message>
    <message>
        <source>The endpoints of %1 are predicted from the pods that run now.</source>
        <translation>%1 的端点是根据当前运行的 Pod 推算的。</translation>
    </message>
    <message>
        <source>The pods of %1 keep running, and nothing replaces one that fails.</source>
        <translation>%1 的 Pod 会继续运行，但发生故障的 Pod 不会被替换。</translation>
    </message>
    <message>
        <source>%1 is created anew, so it is the newest and loses any host or path that an older object also claims.</source>
        <translation>%1 会被重新创建，因此比其他对象都新，在任何争用中都会落败。</translation>
    </message>
    <message numerus="yes">
        <source>The NGINX diff of %n more host(s) is left out.</source>
        <translation>
            <numerusform>已省略另外 %n 个主机的 NGINX 差异。</numerusform>
        </translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>leave %1 as it is</source>
        <translation>保持 %1 不变</translation>
    </message>
    <message>
        <source>you are still typing</source>
        <translation>您仍在输入</translation>
    </message>
    <message>
        <source>%1 stays, because others may have begun to use it.</source>
        <translation>%1 将保留，因为其他人可能已开始使用它。</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because no keychain holds its old content.</source>
        <translation>无法恢复 %1，因为密钥环中没有其旧内容。</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 objects are still loading</source>
        <translation>%1 对象仍在加载</translation>
    </message>
    <message>
        <source>%1 objects are not included in the files</source>
        <translation>文件中未包含 %1 对象</translation>
    </message>
    <message>
        <source>this API server has no %1 objects</source>
        <translation>此 API 服务器没有 %1 对象</translation>
    </message>
    <message>
        <source>some %1 objects are not visible to you</source>
        <translation>部分 %1 对象对您不可见</translation>
    </message>
    <message>
        <source>%1 objects in %2 are not visible to you</source>
        <translation>%2 中的 %1 对象对您不可见</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>orphan</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>(any host)</source>
        <translation>（任意主机）</translation>
    </message>
    <message>
        <source>ignores it, so the protection it gave is gone</source>
        <translation>会忽略它，因此它提供的保护已失效</translation>
    </message>
    <message>
        <source>ignores it</source>
        <translation>会忽略它</translation>
    </message>
    <message>
        <source>Remove it, or look up its right name.</source>
        <translation>请移除它，或查找正确的名称。</translation>
    </message>
    <message>
        <source>Write %1, if that was meant.</source>
        <translation>如果本意是 %1，请改用此名称。</translation>
    </message>
    <message>
        <source>the controller of 2019 does not know it</source>
        <translation>2019 年的控制器不识别它</translation>
    </message>
    <message>
        <source>it needs NGINX Plus</source>
        <translation>它需要 NGINX Plus</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>它必须是 %1</translation>
    </message>
    <message>
        <source>only the spelling &quot;true&quot; acts</source>
        <translation>只有写成 &quot;true&quot; 才生效</translation>
    </message>
    <message>
        <source>nginx.org/rewrites is there too and wins</source>
        <translation>同时存在 nginx.org/rewrites，且后者优先</translation>
    </message>
    <message>
        <source>it names no Service of this Ingress</source>
        <translation>它未指定此 Ingress 的任何 Service</translation>
    </message>
    <message>
        <source>the master</source>
        <translation>master</translation>
    </message>
    <message>
        <source>the minion</source>
        <translation>minion</translation>
    </message>
    <message>
        <source>each minion that needs it</source>
        <translation>每个需要它的 minion</translation>
    </message>
    <message>
        <source>the master, where it counts for the whole host</source>
        <translation>master（在那里对整个主机生效）</translation>
    </message>
    <message>
        <source>no named port</source>
        <translation>0 个命名端口</translation>
    </message>
    <message>
        <source>no pod matches its selector %1</source>
        <translation>没有 Pod 匹配其选择器 %1</translation>
    </message>
    <message>
        <source>Start the pods, or make their labels and the Service&apos;s selector agree.</source>
        <translation>请启动 Pod，或使其标签与 Service 的选择器一致。</translation>
    </message>
    <message numerus="yes">
        <source>it has %n pod(s) and none is ready</source>
        <translation>
            <numerusform>它有 %n 个 Pod，但均未就绪</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Find out why the pods do not start or fail their readiness probe.</source>
        <translation>请查明 Pod 为何无法启动或未通过就绪探针。</translation>
    </message>
    <message>
        <source>none of its endpoints has the target port %1</source>
        <translation>其端点均没有目标端口 %1</translation>
    </message>
    <message>
        <source>Make the Service&apos;s targetPort and the port of its endpoints agree; they are compared by number.</source>
        <translation>请使 Service 的 targetPort 与其端点的端口一致；两者按端口号比较。</translation>
    </message>
    <message>
        <source>it has no selector and no endpoints of its own</source>
        <translation>它既没有选择器，也没有自己的端点</translation>
    </message>
    <message>
        <source>Give the Service a selector, or create its endpoints.</source>
        <translation>请为 Service 添加选择器，或为其创建端点。</translation>
    </message>
    <message>
        <source>no endpoint has been published for it</source>
        <translation>尚未为它发布任何端点</translation>
    </message>
    <message>
        <source>Check that its pods run, and that the cluster&apos;s controller manager does.</source>
        <translation>请检查其 Pod 以及集群的控制器管理器是否在运行。</translation>
    </message>
    <message>
        <source>resolver-addresses in the controller&apos;s ConfigMap</source>
        <translation>控制器 ConfigMap 中的 resolver-addresses</translation>
    </message>
    <message>
        <source>the Service has no such port</source>
        <translation>Service 没有此端口</translation>
    </message>
    <message>
        <source>the Service does not exist</source>
        <translation>Service 不存在</translation>
    </message>
    <message>
        <source>no pod matches the Service&apos;s selector</source>
        <translation>没有 Pod 匹配 Service 的选择器</translation>
    </message>
    <message>
        <source>no container of pod %1 declares the port %2</source>
        <translation>Pod %1 中没有容器声明端口 %2</translation>
    </message>
    <message>
        <source>the readiness probe of container %1 is not an httpGet</source>
        <translation>容器 %1 的就绪探针不是 httpGet</translation>
    </message>
    <message>
        <source>container %1 has no readiness probe</source>
        <translation>容器 %1 没有就绪探针</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请使用 %1。</translation>
    </message>
    <message>
        <source>Create a Policy of the type %1 and name it in nginx.org/policies.</source>
        <translation>请创建类型为 %1 的 Policy，并在 nginx.org/policies 中指定它。</translation>
    </message>
    <message>
        <source>No annotation does this; a VirtualServer has %1.</source>
        <translation>没有注解能实现此功能；VirtualServer 提供 %1。</translation>
    </message>
    <message>
        <source>Use nginx.org/rewrite-target, with nginx.org/path-regex for captures, or nginx.org/rewrites.</source>
        <translation>请使用 nginx.org/rewrite-target（捕获组需配合 nginx.org/path-regex），或 nginx.org/rewrites。</translation>
    </message>
    <message>
        <source>Use nginx.org/path-regex: case_insensitive.</source>
        <translation>请使用 nginx.org/path-regex: case_insensitive。</translation>
    </message>
    <message>
        <source>Use nginx.org/ssl-redirect, with nginx.org/http-redirect-code: &quot;308&quot; for the same status.</source>
        <translation>请使用 nginx.org/ssl-redirect；配合 nginx.org/http-redirect-code: &quot;308&quot; 可得到相同的状态码。</translation>
    </message>
    <message>
        <source>Use nginx.org/redirect-to-https, which acts on the header X-Forwarded-Proto: http.</source>
        <translation>请使用 nginx.org/redirect-to-https，它根据请求头 X-Forwarded-Proto: http 生效。</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffering with true or false; on and off get the Ingress rejected.</source>
        <translation>请使用 nginx.org/proxy-buffering，值为 true 或 false；on 和 off 会导致 Ingress 被拒绝。</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffer-size together with nginx.org/proxy-buffers.</source>
        <translation>请同时使用 nginx.org/proxy-buffer-size 和 nginx.org/proxy-buffers。</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffers: &quot;NUMBER SIZE&quot;.</source>
        <translation>请使用 nginx.org/proxy-buffers: &quot;NUMBER SIZE&quot;。</translation>
    </message>
    <message>
        <source>Use nginx.org/ssl-services or nginx.org/grpc-services.</source>
        <translation>请使用 nginx.org/ssl-services 或 nginx.org/grpc-services。</translation>
    </message>
    <message>
        <source>Use nginx.org/basic-auth-secret, with a Secret of the type nginx.org/htpasswd and the key htpasswd.</source>
        <translation>请使用 nginx.org/basic-auth-secret，其 Secret 的类型须为 nginx.org/htpasswd，并含有键 htpasswd。</translation>
    </message>
    <message>
        <source>Use nginx.org/limit-req-rate, as in 10r/s or 30r/m.</source>
        <translation>请使用 nginx.org/limit-req-rate，如 10r/s 或 30r/m。</translation>
    </message>
    <message>
        <source>No annotation does this; protect the host in another way.</source>
        <translation>没有注解能实现此功能；请用其他方式保护该主机。</translation>
    </message>
    <message>
        <source>No annotation does this; use a TransportServer.</source>
        <translation>没有注解能实现此功能；请使用 TransportServer。</translation>
    </message>
    <message>
        <source>Gatehouse knows no equivalent; remove it once you are sure that it is not needed.</source>
        <translation>Gatehouse 不知道有等效的做法；确认不再需要后请将其移除。</translation>
    </message>
    <message>
        <source>NGINX refuses every file that it is copied into</source>
        <translation>NGINX 会拒绝每个写入了该值的文件</translation>
    </message>
    <message>
        <source>the controller keeps its default</source>
        <translation>控制器保留其默认值</translation>
    </message>
    <message>
        <source>the community&apos;s ingress-nginx</source>
        <translation>社区版 ingress-nginx</translation>
    </message>
    <message>
        <source>its annotation %1 %2</source>
        <translation>其注解 %1 %2</translation>
    </message>
    <message>
        <source>is %1, which forbids nginx.org/proxy-redirect-to</source>
        <translation>为 %1，此时不允许使用 nginx.org/proxy-redirect-to</translation>
    </message>
    <message>
        <source>needs the annotation %1</source>
        <translation>需要注解 %1</translation>
    </message>
    <message>
        <source>needs %1 to be true</source>
        <translation>要求 %1 为 true</translation>
    </message>
    <message>
        <source>needs NGINX Plus</source>
        <translation>需要 NGINX Plus</translation>
    </message>
    <message>
        <source>needs the controller&apos;s flag -%1</source>
        <translation>需要控制器参数 -%1</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>is &quot;%1&quot; and must be %2</source>
        <translation>为“%1”，但必须是 %2</translation>
    </message>
    <message>
        <source>it has no rule</source>
        <translation>它没有规则</translation>
    </message>
    <message>
        <source>it has two rules for the host %1</source>
        <translation>它有两条针对主机 %1 的规则</translation>
    </message>
    <message>
        <source>a rule has no host</source>
        <translation>有一条规则没有主机</translation>
    </message>
    <message>
        <source>a rule without a host cannot have listen-ports</source>
        <translation>没有主机的规则不能使用 listen-ports</translation>
    </message>
    <message>
        <source>tls.hosts has an empty host</source>
        <translation>tls.hosts 中有空主机</translation>
    </message>
    <message>
        <source>a backend is not a Service</source>
        <translation>有一个后端不是 Service</translation>
    </message>
    <message>
        <source>an empty path needs the pathType ImplementationSpecific</source>
        <translation>空路径要求 pathType 为 ImplementationSpecific</translation>
    </message>
    <message>
        <source>its path %1 %2</source>
        <translation>其路径 %1 %2</translation>
    </message>
    <message>
        <source>a master or minion must have exactly one rule</source>
        <translation>master 或 minion 必须恰好有一条规则</translation>
    </message>
    <message>
        <source>a master must have no paths; they belong in minions</source>
        <translation>master 不能有路径；路径应放在 minion 中</translation>
    </message>
    <message>
        <source>a minion must have a path</source>
        <translation>minion 必须有路径</translation>
    </message>
    <message>
        <source>a minion must have no tls section; it belongs in the master</source>
        <translation>minion 不能有 tls 部分；该部分应放在 master 中</translation>
    </message>
    <message>
        <source>a cert-manager solver must have one rule with one path and a port number</source>
        <translation>cert-manager 求解器必须只有一条规则，其中含一个路径和端口号</translation>
    </message>
    <message>
        <source>There is no IngressClass %1 for the NGINX Ingress Controller, so the controller exits when it next starts.</source>
        <translation>NGINX Ingress Controller 没有对应的 IngressClass %1，因此控制器下次启动时会退出。</translation>
    </message>
    <message>
        <source>Create the IngressClass %1 with spec.controller nginx.org/ingress-controller, or name the right class with --ingress-class.</source>
        <translation>请创建 IngressClass %1，并将 spec.controller 设为 nginx.org/ingress-controller，或用 --ingress-class 指定正确的类。</translation>
    </message>
    <message>
        <source>The IngressClass %1 belongs to %2, so everything shown is what would happen after moving to the NGINX Ingress Controller, not what is served today.</source>
        <translation>IngressClass %1 属于 %2，因此显示的全部是迁移到 NGINX Ingress Controller 之后的情况，而不是当前实际提供的服务。</translation>
    </message>
    <message>
        <source>If the NGINX Ingress Controller runs here under another class, name it with --ingress-class.</source>
        <translation>如果 NGINX Ingress Controller 在此以其他类运行，请用 --ingress-class 指定。</translation>
    </message>
    <message>
        <source>Ingress %1 is ignored because %2.</source>
        <translation>Ingress %1 被忽略，因为 %2。</translation>
    </message>
    <message>
        <source>Set spec.ingressClassName to %3 if this controller should serve it.</source>
        <translation>如果应由此控制器为它提供服务，请将 spec.ingressClassName 设为 %3。</translation>
    </message>
    <message>
        <source>Ingress %1 has the class %2 in its annotation and %3 in spec.ingressClassName, and the annotation wins.</source>
        <translation>Ingress %1 的类在注解中为 %2，在 spec.ingressClassName 中为 %3，以注解为准。</translation>
    </message>
    <message>
        <source>Remove the annotation kubernetes.io/ingress.class, or make the two agree.</source>
        <translation>请移除注解 kubernetes.io/ingress.class，或使两者一致。</translation>
    </message>
    <message>
        <source>The controller %1 takes its flag %2 from an environment variable, which Gatehouse does not read, so the default is assumed.</source>
        <translation>控制器 %1 的参数 %2 取自环境变量，而 Gatehouse 不读取环境变量，因此假定为默认值。</translation>
    </message>
    <message>
        <source>Give the value with --%2, or save it for this context.</source>
        <translation>请用 --%2 提供该值，或为此上下文保存该值。</translation>
    </message>
    <message>
        <source>The controller&apos;s ConfigMap %1 does not exist, so defaults apply now and the controller exits when it next starts.</source>
        <translation>控制器的 ConfigMap %1 不存在，因此当前使用默认值，且控制器下次启动时会退出。</translation>
    </message>
    <message>
        <source>Create the ConfigMap %1, even if empty.</source>
        <translation>请创建 ConfigMap %1，即使为空也可以。</translation>
    </message>
    <message>
        <source>The key %2 of ConfigMap %1 must be %3, so %4.</source>
        <translation>ConfigMap %1 的键 %2 必须是 %3，因此 %4。</translation>
    </message>
    <message>
        <source>Correct or remove the key %2.</source>
        <translation>请更正或移除键 %2。</translation>
    </message>
    <message>
        <source>%1 replaces the controller&apos;s templates, so NGINX may do something else with the routes shown.</source>
        <translation>%1 替换了控制器的模板，因此 NGINX 对所示路由的处理可能不同。</translation>
    </message>
    <message>
        <source>Compare the custom template with the standard one of the same release.</source>
        <translation>请将自定义模板与同版本的标准模板进行比较。</translation>
    </message>
    <message>
        <source>There is no object at all of these kinds, so every one that an Ingress needs counts as missing: %2.</source>
        <translation>以下资源类型没有任何对象，因此 Ingress 需要的此类对象都视为缺失：%2。</translation>
    </message>
    <message>
        <source>If they were only left out of the files, say so with --not-included %3.</source>
        <translation>如果只是文件中未包含它们，请用 --not-included %3 说明。</translation>
    </message>
    <message>
        <source>Ingress %1 is rejected as a whole because %2.</source>
        <translation>Ingress %1 被整体拒绝，因为 %2。</translation>
    </message>
    <message>
        <source>Correct that; until then none of its hosts and paths is served.</source>
        <translation>请更正；在此之前，它的所有主机和路径都不会提供服务。</translation>
    </message>
    <message>
        <source>To share the host, make one Ingress its master and the others minions; otherwise remove the host from one of the two.</source>
        <translation>要共用该主机，请将一个 Ingress 设为 master，其余设为 minion；否则请从两者之一中移除该主机。</translation>
    </message>
    <message>
        <source>Ingress %1 is accepted but gets no request for %2, because NGINX reads the file of Ingress %3 first.</source>
        <translation>Ingress %1 已被接受，但收不到 %2 的请求，因为 NGINX 先读取 Ingress %3 的文件。</translation>
    </message>
    <message>
        <source>Minion %1 is not served, because %3.</source>
        <translation>minion %1 未提供服务，因为 %3。</translation>
    </message>
    <message>
        <source>Give the host %2 a valid master, and remove the host from older Ingresses.</source>
        <translation>请为主机 %2 提供一个有效的 master，且没有更早创建的 Ingress 与之争用。</translation>
    </message>
    <message>
        <source>Minion %1 does not get the path %2 of %3, because minion %4 holds it and %5.</source>
        <translation>minion %1 未获得 %3 的路径 %2，因为 minion %4 占用了该路径，且 %5。</translation>
    </message>
    <message>
        <source>Remove %2 from one of the two minions, or choose another path.</source>
        <translation>请从两个 minion 之一中移除 %2，或改用其他路径。</translation>
    </message>
    <message>
        <source>Minion %1 lists the path %2 twice and so loses it to itself: nobody serves it.</source>
        <translation>minion %1 两次列出路径 %2，因与自身冲突而失去该路径：该路径无人提供服务。</translation>
    </message>
    <message>
        <source>List %2 once; paths are compared as text, whatever their pathType.</source>
        <translation>请只列出 %2 一次；无论 pathType 为何，路径都按文本比较。</translation>
    </message>
    <message>
        <source>Narrow the expression %4, for example by ending it with $.</source>
        <translation>请缩小表达式 %4 的范围，例如在末尾加上 $。</translation>
    </message>
    <message>
        <source>%4</source>
        <translation>%4</translation>
    </message>
    <message>
        <source>The default backend of Ingress %1 gets no request, because masters and minions have none.</source>
        <translation>Ingress %1 的默认后端收不到请求，因为 master 和 minion 没有默认后端。</translation>
    </message>
    <message>
        <source>Give one minion the path / instead.</source>
        <translation>请改为给一个 minion 添加路径 /。</translation>
    </message>
    <message>
        <source>Correct or delete it at once: until then no change of endpoints reaches NGINX, and a restarted controller serves nothing.</source>
        <translation>请立即更正或删除它：在此之前，端点的任何变化都不会到达 NGINX，且控制器重启后将无法提供任何服务。</translation>
    </message>
    <message>
        <source>Correct what NGINX refuses; an earlier version may still be serving until the controller restarts.</source>
        <translation>请更正 NGINX 拒绝的内容；在控制器重启前，较早的版本可能仍在提供服务。</translation>
    </message>
    <message>
        <source>Ingress %1 is accepted but serves nothing, because Ingress %2 is written to the same file, %3.</source>
        <translation>Ingress %1 已被接受，但不提供任何服务，因为 Ingress %2 被写入同一个文件 %3。</translation>
    </message>
    <message>
        <source>Rename one of the two; any change to either can swap which one is served.</source>
        <translation>请重命名其中之一；对任一方的任何变更都可能改变由哪一个提供服务。</translation>
    </message>
    <message>
        <source>Ingress %1 and Ingress %2 both define the upstream %3.</source>
        <translation>Ingress %1 和 Ingress %2 都定义了 upstream %3。</translation>
    </message>
    <message>
        <source>Rename one Ingress or its Service, so that namespace, name, host, Service and port joined by dashes differ.</source>
        <translation>请重命名其中一个 Ingress 或其 Service，使命名空间、名称、主机、Service 和端口用连字符连接后的结果不同。</translation>
    </message>
    <message>
        <source>The path %2 of Ingress %1 names %3 but is sent to the endpoints of %4, because the controller runs name and port together.</source>
        <translation>Ingress %1 的路径 %2 指定的是 %3，却被发往 %4 的端点，因为控制器将名称和端口直接拼接在一起。</translation>
    </message>
    <message>
        <source>Rename one of the two Services, or refer to a port by its name.</source>
        <translation>请重命名两个 Service 之一，或按名称引用端口。</translation>
    </message>
    <message>
        <source>Secret %2 %4, so %3.</source>
        <translation>Secret %2 %4，因此 %3。</translation>
    </message>
    <message>
        <source>Secret %2 has the type %4 and not %5, so %3.</source>
        <translation>Secret %2 的类型是 %4 而不是 %5，因此 %3。</translation>
    </message>
    <message>
        <source>Create the Secret %2 again with the type %5; a type cannot be edited.</source>
        <translation>请以类型 %5 重新创建 Secret %2；类型无法编辑。</translation>
    </message>
    <message>
        <source>In Secret %2, %4, so %3.</source>
        <translation>在 Secret %2 中，%4，因此 %3。</translation>
    </message>
    <message>
        <source>Replace the content of Secret %2.</source>
        <translation>请替换 Secret %2 的内容。</translation>
    </message>
    <message>
        <source>The key in Secret %2 does not belong to its certificate, so %3.</source>
        <translation>Secret %2 中的私钥与其证书不匹配，因此 %3。</translation>
    </message>
    <message>
        <source>Put into tls.key the key that this certificate was issued for.</source>
        <translation>请将签发此证书时对应的私钥放入 tls.key。</translation>
    </message>
    <message>
        <source>The key in Secret %2 needs a passphrase, so %3.</source>
        <translation>Secret %2 中的私钥需要口令，因此 %3。</translation>
    </message>
    <message>
        <source>Store the key without one; openssl pkey removes it.</source>
        <translation>请存储不带口令的私钥；可用 openssl pkey 去除口令。</translation>
    </message>
    <message>
        <source>The certificates in Secret %2 are out of order, so %3.</source>
        <translation>Secret %2 中的证书顺序有误，因此 %3。</translation>
    </message>
    <message>
        <source>In tls.crt, put the host&apos;s certificate first and each issuer after what it signed.</source>
        <translation>在 tls.crt 中，请将主机的证书放在最前，每个颁发者紧跟在其签发的证书之后。</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 expired on %3, and NGINX still presents it.</source>
        <translation>Secret %1 中的证书 %2 已于 %3 过期，而 NGINX 仍在出示它。</translation>
    </message>
    <message>
        <source>Renew the certificate and replace it in Secret %1.</source>
        <translation>请续期证书，并在 Secret %1 中替换。</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 expires on %3.</source>
        <translation>Secret %1 中的证书 %2 将于 %3 过期。</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 is not valid before %3, and NGINX already presents it.</source>
        <translation>Secret %1 中的证书 %2 在 %3 之前无效，而 NGINX 已在出示它。</translation>
    </message>
    <message>
        <source>Keep the previous certificate until then.</source>
        <translation>在此之前请继续使用之前的证书。</translation>
    </message>
    <message>
        <source>Use a certificate that has %2 among its subject alternative names.</source>
        <translation>请使用主体备用名称中包含 %2 的证书。</translation>
    </message>
    <message>
        <source>The host %2 has no TLS, because the tls section of Ingress %1 does not list it.</source>
        <translation>主机 %2 没有 TLS，因为 Ingress %1 的 tls 部分未明确列出它。</translation>
    </message>
    <message>
        <source>Add %2 to tls.hosts; a wildcard there is compared as plain text.</source>
        <translation>请将 %2 添加到 tls.hosts；其中的通配符按纯文本比较。</translation>
    </message>
    <message>
        <source>Every TLS handshake for %2 fails, because Ingress %1 names no Secret for it and the controller has no wildcard Secret.</source>
        <translation>%2 的每次 TLS 握手都会失败，因为 Ingress %1 未为它指定 Secret，且控制器没有通配符 Secret。</translation>
    </message>
    <message>
        <source>Add a secretName, or start the controller with -wildcard-tls-secret.</source>
        <translation>请添加 secretName，或用 -wildcard-tls-secret 启动控制器。</translation>
    </message>
    <message>
        <source>Refer to the Service&apos;s own port, by its name or number, and not to the target port.</source>
        <translation>请按名称或端口号引用 Service 自身的端口，而不是目标端口。</translation>
    </message>
    <message>
        <source>Make the targetPort of Service %3 and the name of the container&apos;s port agree.</source>
        <translation>请使 Service %3 的 targetPort 与容器端口的名称一致。</translation>
    </message>
    <message>
        <source>Give the port &quot;%4&quot; one number in every pod, or use a number as the targetPort.</source>
        <translation>请让端口“%4”在每个 Pod 中使用同一端口号，或用端口号作为 targetPort。</translation>
    </message>
    <message>
        <source>%5</source>
        <translation>%5</translation>
    </message>
    <message>
        <source>Use NGINX Plus with a resolver, or a Service without a selector and with an EndpointSlice of its own.</source>
        <translation>请使用配置了 resolver 的 NGINX Plus，或使用没有选择器但有自己的 EndpointSlice 的 Service。</translation>
    </message>
    <message>
        <source>%2 of Ingress %1 has no health check although it asks for one, because %3.</source>
        <translation>Ingress %1 的 %2 要求健康检查却没有得到，因为 %3。</translation>
    </message>
    <message>
        <source>Give the container that declares the Service&apos;s target port an httpGet readiness probe.</source>
        <translation>请为声明了 Service 目标端口的容器添加 httpGet 就绪探针。</translation>
    </message>
    <message>
        <source>The health check for %2 of Ingress %1 asks for %3 on port %4, although the readiness probe uses port %5.</source>
        <translation>Ingress %1 的 %2 的健康检查在端口 %4 上请求 %3，而就绪探针使用的是端口 %5。</translation>
    </message>
    <message>
        <source>Answer %3 on port %4 too, or NGINX Plus takes every pod out of service.</source>
        <translation>请在端口 %4 上也响应 %3，否则 NGINX Plus 会摘除所有 Pod。</translation>
    </message>
    <message>
        <source>The controller does not know the annotation %2 of Ingress %1, and silently ignores it.</source>
        <translation>控制器不识别 Ingress %1 的注解 %2，会静默忽略它。</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>The annotation %2 has no effect on %3 %1.</source>
        <translation>注解 %2 对 %3 %1 不起作用。</translation>
    </message>
    <message>
        <source>Move it to %4.</source>
        <translation>请将其移到 %4。</translation>
    </message>
    <message>
        <source>The annotation %2 of Ingress %1 has no effect, because %3.</source>
        <translation>Ingress %1 的注解 %2 不起作用，因为 %3。</translation>
    </message>
    <message>
        <source>Correct that, or remove the annotation %2.</source>
        <translation>请更正，或移除注解 %2。</translation>
    </message>
    <message>
        <source>Ingress %1 has the annotation %2, an old spelling.</source>
        <translation>Ingress %1 的注解 %2 是旧写法。</translation>
    </message>
    <message>
        <source>Write %3 instead.</source>
        <translation>请改写为 %3。</translation>
    </message>
    <message>
        <source>The annotation %2 of Ingress %1 is one of ingress-nginx, and this controller %3.</source>
        <translation>Ingress %1 的注解 %2 属于 ingress-nginx，此控制器 %3。</translation>
    </message>
    <message>
        <source>If the event is not simply older than the last change, check the controller&apos;s settings and release against those shown.</source>
        <translation>如果该事件并非只是早于上次变更，请对照显示的内容检查控制器的设置和版本。</translation>
    </message>
    <message>
        <source>The pods of ReplicationController %1 differ from its template: %2.</source>
        <translation>ReplicationController %1 的 Pod 与其模板不一致：%2。</translation>
    </message>
    <message>
        <source>The rollout of ReplicationController %1 stopped half way, and no Gatehouse is running it: %2.</source>
        <translation>ReplicationController %1 的滚动更新进行到一半，且没有驱动进程：%2。</translation>
    </message>
    <message>
        <source>ReplicationController %1 is left over from a rolling update of %2 that %3 did not finish.</source>
        <translation>ReplicationController %1 是 %3 未完成对 %2 的滚动更新而残留的。</translation>
    </message>
    <message>
        <source>vcluster does not translate the names in the annotation %2 of Ingress %1, so on the host %3.</source>
        <translation>vcluster 不转换 Ingress %1 的注解 %2 中的名称，因此在宿主集群中 %3。</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>任意文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a whole number without a sign</source>
        <translation>不带符号的整数</translation>
    </message>
    <message>
        <source>a time such as 30s or 1m30s</source>
        <translation>时长（如 30s 或 1m30s）</translation>
    </message>
    <message>
        <source>a size such as 512, 16k or 8m</source>
        <translation>大小（如 512、16k 或 8m）</translation>
    </message>
    <message>
        <source>a size such as 512k, 8m or 1g</source>
        <translation>大小（如 512k、8m 或 1g）</translation>
    </message>
    <message>
        <source>a number and a size, such as 8 4k</source>
        <translation>数量和大小（如 8 4k）</translation>
    </message>
    <message>
        <source>text without $ and with every quote escaped</source>
        <translation>不含 $ 且所有引号均已转义的文本</translation>
    </message>
    <message>
        <source>the name of a Secret in the same namespace</source>
        <translation>同一命名空间中 Secret 的名称</translation>
    </message>
    <message>
        <source>NAME or NAMESPACE/NAME</source>
        <translation>NAME 或 NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>NAME or NAMESPACE/NAME, separated by commas</source>
        <translation>以逗号分隔的 NAME 或 NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>Services that this Ingress has a backend for, separated by commas without spaces</source>
        <translation>此 Ingress 用作后端的 Service（以逗号分隔，不含空格）</translation>
    </message>
    <message>
        <source>port numbers separated by commas without spaces</source>
        <translation>以逗号分隔且不含空格的端口号</translation>
    </message>
    <message>
        <source>master or minion</source>
        <translation>master 或 minion</translation>
    </message>
    <message>
        <source>case_sensitive, case_insensitive or exact</source>
        <translation>case_sensitive、case_insensitive 或 exact</translation>
    </message>
    <message>
        <source>serviceName=SERVICE rewrite=/PATH for Services of this Ingress, separated by semicolons</source>
        <translation>针对此 Ingress 的 Service 的 serviceName=SERVICE rewrite=/PATH（以分号分隔）</translation>
    </message>
    <message>
        <source>a path with one leading slash and no spaces, .. or special characters</source>
        <translation>以单个斜杠开头且不含空格、.. 或特殊字符的路径</translation>
    </message>
    <message>
        <source>a plain path that starts with a slash and does not end with one</source>
        <translation>以斜杠开头且不以斜杠结尾的普通路径</translation>
    </message>
    <message>
        <source>301, 302, 307 or 308</source>
        <translation>301、302、307 或 308</translation>
    </message>
    <message>
        <source>true or false, or on NGINX Plus any text without $</source>
        <translation>true 或 false（在 NGINX Plus 上也可以是不含 $ 的任意文本）</translation>
    </message>
    <message>
        <source>header names separated by commas</source>
        <translation>以逗号分隔的 HTTP 头名称</translation>
    </message>
    <message>
        <source>NAME or NAME: VALUE without $, separated by commas</source>
        <translation>不含 $ 的 NAME 或 NAME: VALUE（以逗号分隔）</translation>
    </message>
    <message>
        <source>NAME:VALUE or NAME:VALUE:always without $, separated by commas</source>
        <translation>不含 $ 的 NAME:VALUE 或 NAME:VALUE:always（以逗号分隔）</translation>
    </message>
    <message>
        <source>on, off or merge</source>
        <translation>on、off 或 merge</translation>
    </message>
    <message>
        <source>off, default, a URL, or ~ and a regular expression</source>
        <translation>off、default、URL，或 ~ 加正则表达式</translation>
    </message>
    <message>
        <source>a URL without spaces or special characters</source>
        <translation>不含空格或特殊字符的 URL</translation>
    </message>
    <message>
        <source>distinct conditions such as error timeout http_502</source>
        <translation>互不重复的条件（如 error timeout http_502）</translation>
    </message>
    <message>
        <source>a method such as round_robin, least_conn, ip_hash, random two or hash KEY</source>
        <translation>方法（如 round_robin、least_conn、ip_hash、random two 或 hash KEY）</translation>
    </message>
    <message>
        <source>serviceName=SERVICE PARAMETERS, separated by semicolons</source>
        <translation>以分号分隔的 serviceName=SERVICE PARAMETERS</translation>
    </message>
    <message>
        <source>one variable, such as $cookie_token</source>
        <translation>单个变量（如 $cookie_token）</translation>
    </message>
    <message>
        <source>a URL with scheme and host and no special characters</source>
        <translation>含协议和主机且不含特殊字符的 URL</translation>
    </message>
    <message>
        <source>a rate such as 10r/s or 30r/m</source>
        <translation>速率（如 10r/s 或 30r/m）</translation>
    </message>
    <message>
        <source>nothing but variables, such as ${binary_remote_addr}</source>
        <translation>仅由变量组成的值（如 ${binary_remote_addr}）</translation>
    </message>
    <message>
        <source>info, notice, warn or error</source>
        <translation>info、notice、warn 或 error</translation>
    </message>
    <message>
        <source>Policies as NAME or NAMESPACE/NAME, separated by commas</source>
        <translation>写作 NAME 或 NAMESPACE/NAME 的 Policy（以逗号分隔）</translation>
    </message>
    <message>
        <source>stderr, an absolute path or syslog:server=HOST:PORT, separated by commas</source>
        <translation>stderr、绝对路径或 syslog:server=HOST:PORT（以逗号分隔）</translation>
    </message>
    <message>
        <source>As a cert-manager solver, it becomes a route of the VirtualServer of its host.</source>
        <translation>作为 cert-manager 求解器，它会成为其主机的 VirtualServer 的一条路由。</translation>
    </message>
    <message>
        <source>comes earlier in the input</source>
        <translation>在输入中更靠前</translation>
    </message>
    <message>
        <source>is older</source>
        <translation>创建得更早</translation>
    </message>
    <message>
        <source>was created in the same second with a greater uid</source>
        <translation>在同一秒内创建而 uid 更大</translation>
    </message>
    <message>
        <source>is of the same age and is examined later</source>
        <translation>创建时间相同而较晚被检查</translation>
    </message>
    <message>
        <source>the Service gets its cluster IP only when it is created</source>
        <translation>Service 在创建时才会获得集群 IP</translation>
    </message>
    <message>
        <source>the controller does not run NGINX Plus</source>
        <translation>控制器运行的不是 NGINX Plus</translation>
    </message>
    <message>
        <source>the Ingress does not set nginx.com/health-checks</source>
        <translation>Ingress 未设置 nginx.com/health-checks</translation>
    </message>
    <message>
        <source>it has no rule with an http section</source>
        <translation>它没有包含 http 部分的规则</translation>
    </message>
    <message>
        <source>proxy-buffers needs at least 2 buffers that are not empty</source>
        <translation>proxy-buffers 至少需要 2 个非空缓冲区</translation>
    </message>
    <message>
        <source>the busy buffers (%1 bytes, by default twice the largest buffer) must hold the largest buffer and fit into all but one of the proxy-buffers (%2 of %3 bytes)</source>
        <translation>忙碌缓冲区（%1 字节，默认为最大缓冲区的两倍）必须能容纳最大的缓冲区，且不超过 proxy-buffers 减去一个缓冲区后的总大小（%2 个，每个 %3 字节）</translation>
    </message>
    <message>
        <source>proxy-max-temp-file-size is smaller than one buffer</source>
        <translation>proxy-max-temp-file-size 小于一个缓冲区</translation>
    </message>
    <message>
        <source>%1 cannot be given in years or months</source>
        <translation>%1 不能以年或月为单位</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; and must be %3</source>
        <translation>%1 为“%2”，但必须是 %3</translation>
    </message>
    <message>
        <source>%1 has a quote or brace that is not closed, or lacks a semicolon</source>
        <translation>%1 有未闭合的引号或花括号，或缺少分号</translation>
    </message>
    <message>
        <source>use-cluster-ip is set and Service %1 has no cluster IP</source>
        <translation>已设置 use-cluster-ip，但 Service %1 没有集群 IP</translation>
    </message>
    <message>
        <source>the port %1 of Service %2 comes out as 0</source>
        <translation>Service %2 的端口 %1 解析结果为 0</translation>
    </message>
    <message>
        <source>the host %1 has the location %2 twice</source>
        <translation>主机 %1 中 location %2 出现了两次</translation>
    </message>
    <message>
        <source>there is no port %1</source>
        <translation>没有端口 %1</translation>
    </message>
    <message>
        <source>it listens on port %1 twice</source>
        <translation>它重复监听端口 %1</translation>
    </message>
    <message>
        <source>ssl-ciphers names no cipher that exists</source>
        <translation>ssl-ciphers 未指定任何存在的密码套件</translation>
    </message>
    <message>
        <source>it cannot load the certificates and key of Secret %1</source>
        <translation>它无法加载 Secret %1 的证书和私钥</translation>
    </message>
    <message>
        <source>%1 is below 32k</source>
        <translation>%1 小于 32k</translation>
    </message>
    <message>
        <source>limit-req-reject-code is not between 400 and 599</source>
        <translation>limit-req-reject-code 不在 400 到 599 之间</translation>
    </message>
    <message>
        <source>limit-req-burst or limit-req-delay is negative</source>
        <translation>limit-req-burst 或 limit-req-delay 为负数</translation>
    </message>
    <message>
        <source>the path %1 is written without quotes and has a brace, space or semicolon</source>
        <translation>路径 %1 写入时不带引号，且含有花括号、空格或分号</translation>
    </message>
    <message>
        <source>the percent sign at the end of the path %1 swallows the closing quote</source>
        <translation>路径 %1 末尾的百分号吞掉了右引号</translation>
    </message>
    <message>
        <source>PCRE refuses the path %1 (%2)</source>
        <translation>PCRE 拒绝路径 %1（%2）</translation>
    </message>
    <message>
        <source>nginx.org/rewrites cannot be used on %1, a regular expression or gRPC path</source>
        <translation>nginx.org/rewrites 不能用于 %1，它是正则表达式或 gRPC 路径</translation>
    </message>
    <message>
        <source>nginx.org/rewrite-target cannot be used on %1, an Exact path</source>
        <translation>nginx.org/rewrite-target 不能用于 %1，它是 Exact 路径</translation>
    </message>
    <message>
        <source>%1 uses the unknown variable $%2</source>
        <translation>%1 使用了未知变量 $%2</translation>
    </message>
    <message>
        <source>NGINX refuses its configuration: %1</source>
        <translation>NGINX 拒绝其配置：%1</translation>
    </message>
    <message>
        <source>the upstream %1 is defined twice</source>
        <translation>upstream %1 被定义了两次</translation>
    </message>
    <message>
        <source>lists it earlier</source>
        <translation>更早列出该路径</translation>
    </message>
    <message>
        <source>the master %1 of its host %2 is %3</source>
        <translation>其主机 %2 的 master %1 的判定为 %3</translation>
    </message>
    <message>
        <source>its host %1 is held by %2, which is not a master</source>
        <translation>其主机 %1 被 %2 占用，而后者不是 master</translation>
    </message>
    <message>
        <source>no master holds its host %1</source>
        <translation>没有 master 占用其主机 %1</translation>
    </message>
    <message>
        <source>starts with /etc/</source>
        <translation>以 /etc/ 开头</translation>
    </message>
    <message>
        <source>contains %1, which the controller forbids even inside a longer word</source>
        <translation>含有 %1，即使它出现在更长的词中，控制器也不允许</translation>
    </message>
    <message>
        <source>ends with \r</source>
        <translation>以 \r 结尾</translation>
    </message>
    <message>
        <source>does not start with a slash, or has a space or a semicolon</source>
        <translation>不以斜杠开头，或含有空格或分号</translation>
    </message>
    <message>
        <source>starts with two slashes</source>
        <translation>以两个斜杠开头</translation>
    </message>
    <message>
        <source>has a segment ..</source>
        <translation>含有路径段 ..</translation>
    </message>
    <message>
        <source>is not a valid regular expression, which every path must be</source>
        <translation>不是有效的正则表达式，而每个路径都必须是</translation>
    </message>
    <message>
        <source>has a quote that is not escaped</source>
        <translation>含有未转义的引号</translation>
    </message>
    <message>
        <source>has a letter between braces</source>
        <translation>的花括号内含有字母</translation>
    </message>
    <message>
        <source>is not read, as custom resources are off</source>
        <translation>未被读取（自定义资源已关闭）</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>is in a namespace that the controller does not watch</source>
        <translation>位于控制器未监视的命名空间中</translation>
    </message>
    <message>
        <source>has the class %1</source>
        <translation>的类是 %1</translation>
    </message>
    <message>
        <source>is invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>has the type %1, which this annotation cannot use</source>
        <translation>的类型是 %1，此注解无法使用该类型</translation>
    </message>
    <message>
        <source>needs a valid Secret %1 of the type %2</source>
        <translation>需要类型为 %2 的有效 Secret %1</translation>
    </message>
    <message>
        <source>With nginx.org/path-regex, use the pathType ImplementationSpecific.</source>
        <translation>使用 nginx.org/path-regex 时，请将 pathType 设为 ImplementationSpecific。</translation>
    </message>
    <message>
        <source>Write the path without percent-encoding; NGINX compares it with the decoded request.</source>
        <translation>路径请勿使用百分号编码；NGINX 会将它与解码后的请求比较。</translation>
    </message>
    <message>
        <source>the controller&apos;s ConfigMap does not turn http2 on</source>
        <translation>控制器的 ConfigMap 未启用 http2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark</source>
        <translation>%1 以字节顺序标记开头</translation>
    </message>
    <message>
        <source>%1 was base64-encoded twice</source>
        <translation>%1 经过了两次 base64 编码</translation>
    </message>
    <message>
        <source>%1 is DER and not PEM</source>
        <translation>%1 是 DER 而不是 PEM</translation>
    </message>
    <message>
        <source>%1 lacks a line break between two PEM blocks</source>
        <translation>%1 的两个 PEM 块之间缺少换行</translation>
    </message>
    <message>
        <source>%1 holds another kind of PEM block</source>
        <translation>%1 包含的是其他类型的 PEM 块</translation>
    </message>
    <message>
        <source>%1 holds no well-formed PEM block</source>
        <translation>%1 不含格式正确的 PEM 块</translation>
    </message>
    <message>
        <source>the first certificate cannot be parsed</source>
        <translation>无法解析第一个证书</translation>
    </message>
    <message>
        <source>the key cannot be parsed</source>
        <translation>无法解析私钥</translation>
    </message>
    <message>
        <source>the key is not RSA, Ed25519 or ECDSA on a named NIST curve</source>
        <translation>私钥不是 RSA、Ed25519 或使用 NIST 命名曲线的 ECDSA</translation>
    </message>
    <message>
        <source>the key needs a passphrase</source>
        <translation>私钥需要口令</translation>
    </message>
    <message>
        <source>the key does not belong to the certificate</source>
        <translation>私钥与证书不匹配</translation>
    </message>
    <message>
        <source>the host&apos;s certificate is not the first</source>
        <translation>主机的证书不在首位</translation>
    </message>
    <message>
        <source>its type is %1, not %2</source>
        <translation>其类型是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>缺少键 %1</translation>
    </message>
    <message>
        <source>ca.crt does not start with a certificate</source>
        <translation>ca.crt 不以证书开头</translation>
    </message>
    <message>
        <source>it %1</source>
        <translation>它 %1</translation>
    </message>
    <message>
        <source>is outside the controller&apos;s -watch-secret-namespace</source>
        <translation>不在控制器的 -watch-secret-namespace 范围内</translation>
    </message>
    <message>
        <source>a running controller keeps the last good copy of its -%1, and one that starts exits</source>
        <translation>运行中的控制器会保留其 -%1 最后一份有效副本，而新启动的控制器会退出</translation>
    </message>
    <message>
        <source>nobody can log in to Ingress %1</source>
        <translation>任何人都无法登录 Ingress %1</translation>
    </message>
    <message>
        <source>Ingress %1 answers 500 to every request with a token</source>
        <translation>Ingress %1 对每个带令牌的请求都返回 500</translation>
    </message>
    <message>
        <source>strict clients refuse them</source>
        <translation>严格的客户端会拒绝它们</translation>
    </message>
    <message>
        <source>no DNS name at all</source>
        <translation>（无任何 DNS 名称）</translation>
    </message>
    <message>
        <source>It has no class.</source>
        <translation>它未指定类。</translation>
    </message>
    <message>
        <source>it has no class</source>
        <translation>它未指定类</translation>
    </message>
    <message>
        <source>Its class %1 belongs to the controller %2.</source>
        <translation>它的类 %1 属于控制器 %2。</translation>
    </message>
    <message>
        <source>Its class is %1, not %2.</source>
        <translation>它的类是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>there is no IngressClass %1</source>
        <translation>没有 IngressClass %1</translation>
    </message>
    <message>
        <source>The controller does not watch the namespace %1.</source>
        <translation>控制器未监视命名空间 %1。</translation>
    </message>
    <message>
        <source>The class of the Ingresses that the controller takes.</source>
        <translation>控制器处理的 Ingress 的类。</translation>
    </message>
    <message>
        <source>The controller runs NGINX Plus.</source>
        <translation>控制器运行 NGINX Plus。</translation>
    </message>
    <message>
        <source>The controller&apos;s ConfigMap.</source>
        <translation>控制器的 ConfigMap。</translation>
    </message>
    <message>
        <source>The certificate for hosts that no Ingress holds.</source>
        <translation>用于未被任何 Ingress 占用的主机的证书。</translation>
    </message>
    <message>
        <source>The certificate for tls entries without a secretName.</source>
        <translation>用于没有 secretName 的 tls 条目的证书。</translation>
    </message>
    <message>
        <source>The only namespaces that the controller watches.</source>
        <translation>控制器仅监视这些命名空间。</translation>
    </message>
    <message>
        <source>The labels of the namespaces that it watches.</source>
        <translation>它监视的命名空间的标签。</translation>
    </message>
    <message>
        <source>The only namespaces in which it sees Secrets.</source>
        <translation>它仅能看到这些命名空间中的 Secret。</translation>
    </message>
    <message>
        <source>Ingresses may carry NGINX snippets.</source>
        <translation>Ingress 可以带有 NGINX 配置片段。</translation>
    </message>
    <message>
        <source>A rule without a host takes the default server.</source>
        <translation>没有主机的规则占用默认服务器。</translation>
    </message>
    <message>
        <source>VirtualServers, TransportServers and Policies count.</source>
        <translation>VirtualServer、TransportServer 和 Policy 生效。</translation>
    </message>
    <message>
        <source>Passthrough TransportServers compete for hosts.</source>
        <translation>透传的 TransportServer 参与争用主机。</translation>
    </message>
    <message>
        <source>Solver Ingresses join the VirtualServer of their host.</source>
        <translation>求解器 Ingress 并入其主机的 VirtualServer。</translation>
    </message>
    <message>
        <source>App Protect annotations are allowed.</source>
        <translation>允许使用 App Protect 注解。</translation>
    </message>
    <message>
        <source>The App Protect DoS annotation is allowed.</source>
        <translation>允许使用 App Protect DoS 注解。</translation>
    </message>
    <message>
        <source>The service mesh annotation is allowed.</source>
        <translation>允许使用服务网格注解。</translation>
    </message>
    <message>
        <source>Buffer sizes that do not fit are corrected.</source>
        <translation>自动更正不合适的缓冲区大小。</translation>
    </message>
    <message>
        <source>A file that NGINX refuses is taken back.</source>
        <translation>撤回 NGINX 拒绝的文件。</translation>
    </message>
    <message>
        <source>Legacy rules: Ingresses without a class are ignored.</source>
        <translation>旧版规则：忽略未指定类的 Ingress。</translation>
    </message>
    <message>
        <source>The default server answers /nginx-health.</source>
        <translation>默认服务器响应 /nginx-health。</translation>
    </message>
    <message>
        <source>NGINX listens on IPv4 only.</source>
        <translation>NGINX 仅监听 IPv4。</translation>
    </message>
    <message>
        <source>The default server&apos;s HTTP port.</source>
        <translation>默认服务器的 HTTP 端口。</translation>
    </message>
    <message>
        <source>The default server&apos;s HTTPS port.</source>
        <translation>默认服务器的 HTTPS 端口。</translation>
    </message>
    <message>
        <source>the command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>saved for this context</source>
        <translation>已为此上下文保存</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n such pod(s) in all)</source>
        <translation>
            <numerusform>%1（此类 Pod 共 %n 个）</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless that update is still running, scale %1 to the count that is wanted, and delete %2 with its pods once those of %1 are Ready.</source>
        <translation>除非该更新仍在进行，否则请将 %1 扩缩到期望的副本数，并在 %1 的 Pod 就绪后删除 %2 及其 Pod。</translation>
    </message>
    <message>
        <source>%1 itself is gone. Create it again, and delete %2 with its pods once those of %1 are Ready.</source>
        <translation>%1 本身已不存在。请重新创建它，并在 %1 的 Pod 就绪后删除 %2 及其 Pod。</translation>
    </message>
    <message>
        <source>container %1 runs %2 and not %3</source>
        <translation>容器 %1 运行的是 %2 而不是 %3</translation>
    </message>
    <message>
        <source>container %1 has another value of %2</source>
        <translation>容器 %1 的 %2 值不同</translation>
    </message>
    <message>
        <source>container %1 has another command</source>
        <translation>容器 %1 的命令不同</translation>
    </message>
    <message>
        <source>container %1 has other ports</source>
        <translation>容器 %1 的端口不同</translation>
    </message>
    <message>
        <source>container %1 has another readiness probe</source>
        <translation>容器 %1 的就绪探针不同</translation>
    </message>
    <message>
        <source>there is no container %1</source>
        <translation>没有容器 %1</translation>
    </message>
    <message>
        <source>the label %1 is not %2</source>
        <translation>标签 %1 不是 %2</translation>
    </message>
    <message>
        <source>it has been paused</source>
        <translation>它已被暂停</translation>
    </message>
    <message>
        <source>its driver has stopped</source>
        <translation>其驱动进程已停止</translation>
    </message>
    <message>
        <source>the Gatehouse that ran it was last seen at %1</source>
        <translation>其驱动进程最后一次活动是在 %1</translation>
    </message>
    <message>
        <source>A snippet:</source>
        <translation>配置片段：</translation>
    </message>
    <message>
        <source>it has a raw space or control character</source>
        <translation>它含有未编码的空格或控制字符</translation>
    </message>
    <message>
        <source>its Host is not a host name</source>
        <translation>其 Host 不是主机名</translation>
    </message>
    <message>
        <source>its path has %00, or a percent sign without two hex digits</source>
        <translation>其路径含有 %00，或百分号后没有两位十六进制数字</translation>
    </message>
    <message>
        <source>its path climbs above the root</source>
        <translation>其路径越过了根目录</translation>
    </message>
    <message>
        <source>Matching %1 takes too long to work out.</source>
        <translation>计算 %1 的匹配耗时过长。</translation>
    </message>
    <message>
        <source>NGINX chooses %1.</source>
        <translation>NGINX 选择 %1。</translation>
    </message>
    <message>
        <source>an exact match comes first</source>
        <translation>精确匹配优先</translation>
    </message>
    <message>
        <source>the longest prefix wins</source>
        <translation>最长的前缀优先</translation>
    </message>
    <message>
        <source>the first regular expression wins</source>
        <translation>第一个正则表达式优先</translation>
    </message>
    <message>
        <source>regular expressions beat prefixes</source>
        <translation>正则表达式优先于前缀</translation>
    </message>
    <message>
        <source>It also matches %1, but %2.</source>
        <translation>它也匹配 %1，但 %2。</translation>
    </message>
    <message>
        <source>It misses %1 only by case or a final slash.</source>
        <translation>它仅因大小写或末尾斜杠而未匹配 %1。</translation>
    </message>
    <message>
        <source>%1 has only gRPC paths and no TLS, so it has no listener.</source>
        <translation>%1 只有 gRPC 路径且没有 TLS，因此没有监听器。</translation>
    </message>
    <message>
        <source>No file is ever served, so what no location takes gets 404.</source>
        <translation>从不提供任何文件，因此未被任何 location 处理的请求会得到 404。</translation>
    </message>
    <message>
        <source>Written by Gatehouse: what the NGINX Ingress Controller makes of this cluster.</source>
        <translation>由 Gatehouse 生成：NGINX Ingress Controller 根据此集群得出的配置。</translation>
    </message>
    <message>
        <source>That is what the standard templates would do, but this controller has a custom one.</source>
        <translation>这是标准模板的结果，但此控制器使用自定义模板。</translation>
    </message>
    <message>
        <source>A snippet is left out here.</source>
        <translation>此处省略了一个配置片段。</translation>
    </message>
    <message>
        <source>%1 needs NGINX %2.</source>
        <translation>%1 需要 NGINX %2。</translation>
    </message>
    <message>
        <source>There is no usable certificate.</source>
        <translation>没有可用的证书。</translation>
    </message>
    <message>
        <source>It is not known whether the controller has a usable certificate; this assumes so.</source>
        <translation>无法确定控制器是否有可用的证书；此处假定有。</translation>
    </message>
    <message>
        <source>Gatehouse does not render %1.</source>
        <translation>Gatehouse 不渲染 %1。</translation>
    </message>
    <message>
        <source>%1 needs NGINX Plus.</source>
        <translation>%1 需要 NGINX Plus。</translation>
    </message>
    <message>
        <source>There is no endpoint, so the answer is 502.</source>
        <translation>没有端点，因此返回 502。</translation>
    </message>
    <message>
        <source>Its endpoints are not known, because %1.</source>
        <translation>其端点未知，因为 %1。</translation>
    </message>
    <message>
        <source>That may not be all: %1.</source>
        <translation>这可能不是全部：%1。</translation>
    </message>
    <message>
        <source>%1, so the answer is %2 to %3.</source>
        <translation>%1，因此返回 %2，重定向到 %3。</translation>
    </message>
    <message>
        <source>No server listens on port %1.</source>
        <translation>没有服务器监听端口 %1。</translation>
    </message>
    <message>
        <source>Port %1 speaks TLS, so plain HTTP gets 400.</source>
        <translation>端口 %1 使用 TLS，因此明文 HTTP 会得到 400。</translation>
    </message>
    <message>
        <source>Port %1 speaks plain HTTP, so the TLS handshake fails.</source>
        <translation>端口 %1 使用明文 HTTP，因此 TLS 握手失败。</translation>
    </message>
    <message>
        <source>The TLS handshake depends on Secret %1, which is not visible to you or no longer what NGINX holds.</source>
        <translation>TLS 握手取决于 Secret %1，而它对您不可见，或已与 NGINX 持有的内容不同。</translation>
    </message>
    <message>
        <source>The TLS handshake presents the certificate of Secret %1.</source>
        <translation>TLS 握手出示 Secret %1 的证书。</translation>
    </message>
    <message>
        <source>The TLS handshake presents the controller&apos;s default certificate.</source>
        <translation>TLS 握手出示控制器的默认证书。</translation>
    </message>
    <message>
        <source>The default server has no certificate, so it rejects the TLS handshake.</source>
        <translation>默认服务器没有证书，因此拒绝 TLS 握手。</translation>
    </message>
    <message>
        <source>The server of %1 has no usable certificate, so it rejects the TLS handshake.</source>
        <translation>%1 的服务器没有可用的证书，因此拒绝 TLS 握手。</translation>
    </message>
    <message>
        <source>The host %1 is served, but not on port %2.</source>
        <translation>主机 %1 在提供服务，但不在端口 %2 上。</translation>
    </message>
    <message>
        <source>Ingress %1 names it. %2</source>
        <translation>Ingress %1 指定了它。%2</translation>
    </message>
    <message>
        <source>The request line is longer than 8k, so the answer is 414.</source>
        <translation>请求行长度超过 8k，因此返回 414。</translation>
    </message>
    <message>
        <source>The answer is 400, because %1.</source>
        <translation>返回 400，因为 %1。</translation>
    </message>
    <message>
        <source>NGINX normalises the path to %1 for matching.</source>
        <translation>NGINX 将路径规范化为 %1 后再匹配。</translation>
    </message>
    <message>
        <source>The ConfigMap has http-snippets, which are not traced.</source>
        <translation>ConfigMap 含有 http-snippets，这部分不会被追踪。</translation>
    </message>
    <message>
        <source>The default server answers its health check with 200.</source>
        <translation>默认服务器对其健康检查返回 200。</translation>
    </message>
    <message>
        <source>The default server</source>
        <translation>默认服务器</translation>
    </message>
    <message>
        <source>%1 returns something that Gatehouse cannot work out.</source>
        <translation>%1 返回的内容 Gatehouse 无法推算。</translation>
    </message>
    <message>
        <source>%1 returns a redirect</source>
        <translation>%1 返回重定向</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 返回 %2。</translation>
    </message>
    <message>
        <source>%1 has the directive %2, which may change the answer.</source>
        <translation>%1 含有指令 %2，可能会改变响应。</translation>
    </message>
    <message>
        <source>The snippet %1 of %2</source>
        <translation>%2 的配置片段 %1</translation>
    </message>
    <message>
        <source>A Policy cannot be applied, so the answer is 500.</source>
        <translation>有一个 Policy 无法应用，因此返回 500。</translation>
    </message>
    <message>
        <source>The host has TLS and ssl-redirect is on</source>
        <translation>主机有 TLS 且已启用 ssl-redirect</translation>
    </message>
    <message>
        <source>The host has an app-root</source>
        <translation>主机设置了 app-root</translation>
    </message>
    <message>
        <source>%1 of %2 asks for credentials</source>
        <translation>%2 的 %1 要求提供凭据</translation>
    </message>
    <message>
        <source>%1, and Gatehouse does not check them.</source>
        <translation>%1，而 Gatehouse 不校验凭据。</translation>
    </message>
    <message>
        <source>%1 and the request has none, so the answer is 401.</source>
        <translation>%1，而请求未携带凭据，因此返回 401。</translation>
    </message>
    <message>
        <source>No path of this host matches, so the answer is 404.</source>
        <translation>此主机没有匹配的路径，因此返回 404。</translation>
    </message>
    <message>
        <source>The request lacks only the final slash of %1</source>
        <translation>请求与 %1 相比只缺少末尾的斜杠</translation>
    </message>
    <message>
        <source>The endpoints of Service %1 are not known: %2.</source>
        <translation>Service %1 的端点未知：%2。</translation>
    </message>
    <message>
        <source>NGINX has no server for Service %1, so the answer is 502.</source>
        <translation>NGINX 没有 Service %1 的服务器，因此返回 502。</translation>
    </message>
    <message>
        <source>It is proxied to Service %1 port %2, at %3.</source>
        <translation>请求被代理到 Service %1 的端口 %2，地址为 %3。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 重定向到 %2</translation>
    </message>
    <message>
        <source>the TLS handshake fails</source>
        <translation>TLS 握手失败</translation>
    </message>
    <message>
        <source>the connection is refused</source>
        <translation>连接被拒绝</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>In the old state, %1.</source>
        <translation>在旧状态中，%1。</translation>
    </message>
    <message>
        <source>In the new state, %1.</source>
        <translation>在新状态中，%1。</translation>
    </message>
    <message>
        <source>The controller&apos;s setting %1 was &quot;%2&quot; and is &quot;%3&quot;.</source>
        <translation>控制器的设置 %1 原为“%2”，现为“%3”。</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1，有效期至 %2</translation>
    </message>
    <message>
        <source>%1 served; %2, %3.</source>
        <translation>%1 在提供服务；%2，%3。</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n 个主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rollout of %1 is under way. %2 of %n wanted pod(s) Ready.</source>
        <translation>
            <numerusform>%1 没有进行中的滚动更新。期望 %n 个 Pod，%2 个已就绪。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Audit mode sends no dry run, so the API server has not checked this, and its defaults may show as changes.</source>
        <translation>审计模式不发送试运行请求，因此 API 服务器未检查此内容，其默认值可能显示为变更。</translation>
    </message>
    <message>
        <source>HorizontalPodAutoscalers are not visible to you, so Gatehouse cannot tell whether one scales it.</source>
        <translation>HorizontalPodAutoscaler 对您不可见，因此 Gatehouse 无法判断它是否被自动扩缩。</translation>
    </message>
    <message>
        <source>The HorizontalPodAutoscaler %1 scales %2 and would fight the rollout; remove it first.</source>
        <translation>HorizontalPodAutoscaler %1 在扩缩 %2，会与滚动更新冲突；请先移除它。</translation>
    </message>
    <message>
        <source>The HorizontalPodAutoscaler %1 scales %2, and will set a count of its own again.</source>
        <translation>HorizontalPodAutoscaler %1 在扩缩 %2，会再次自行设置副本数。</translation>
    </message>
    <message>
        <source>ResourceQuotas are not visible to you, so Gatehouse cannot tell whether there is room for more pods.</source>
        <translation>ResourceQuota 对您不可见，因此 Gatehouse 无法判断是否还能容纳更多 Pod。</translation>
    </message>
    <message>
        <source>The quota %1, if its scope takes in these pods, has no room for the update: %2 is at %3 of %4.</source>
        <translation>如果配额 %1 的作用域包含这些 Pod，其余量不足以进行更新：%2 已用 %3，上限 %4。</translation>
    </message>
    <message>
        <source>The quota %1 has no room for the update, so a new pod will not be created: %2 is at %3 of %4.</source>
        <translation>配额 %1 的余量不足以进行更新，因此不会创建新 Pod：%2 已用 %3，上限 %4。</translation>
    </message>
    <message>
        <source>Kubernetes 1.%1 cannot be told which pod to remove, so a safe rollout needs 1.22 or later.</source>
        <translation>Kubernetes 1.%1 不支持指定要移除的 Pod，因此安全的滚动更新需要 1.22 或更高版本。</translation>
    </message>
    <message>
        <source>The extra pod needs a node on which the host port %1 is free.</source>
        <translation>额外的 Pod 需要一个主机端口 %1 空闲的节点。</translation>
    </message>
    <message>
        <source>If the claim %1 is ReadWriteOnce, the extra pod cannot start on another node.</source>
        <translation>如果存储卷声明 %1 为 ReadWriteOnce，额外的 Pod 将无法在其他节点上启动。</translation>
    </message>
    <message>
        <source>%1 is paused, so no pod would be replaced; resume or abort it first.</source>
        <translation>%1 已暂停，因此不会替换任何 Pod；请先继续或中止它。</translation>
    </message>
    <message>
        <source>Gatehouse must watch the pods, and %1.</source>
        <translation>Gatehouse 必须监视 Pod，但 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n pod(s) are Ready now. The others are replaced first.</source>
        <translation>
            <numerusform>%n 个 Pod 中目前只有 %1 个就绪。其余的会先被替换。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Its pods will not be replaced.</source>
        <translation>%1 其 Pod 不会被替换。</translation>
    </message>
    <message>
        <source>%1 Going back would make pods from that template, and not like those that run now.</source>
        <translation>%1 回退时会按该模板创建 Pod，与当前运行的 Pod 不同。</translation>
    </message>
    <message>
        <source>The replica count goes from %1 to %2.</source>
        <translation>副本数从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>无需更改。</translation>
    </message>
    <message>
        <source>The template stays as it is, so this is one write, and no pod is replaced.</source>
        <translation>模板保持不变，因此只需写入一次，不替换任何 Pod。</translation>
    </message>
    <message>
        <source>It has no pods, so only its template changes and the image is not tested.</source>
        <translation>它没有 Pod，因此只更改模板，镜像不会得到测试。</translation>
    </message>
    <message numerus="yes">
        <source>Gatehouse writes the template, and Kubernetes replaces %n pod(s) by the Deployment&apos;s own strategy.</source>
        <translation>
            <numerusform>Gatehouse 写入模板，由 Kubernetes 按 Deployment 自身的策略替换 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse watches, and puts the old template back if a new pod fails within %1 s of being Ready, or if nothing moves for %2 s.</source>
        <translation>Gatehouse 会持续监视；如果新 Pod 在就绪后 %1 秒内发生故障，或 %2 秒内毫无进展，则恢复旧模板。</translation>
    </message>
    <message>
        <source>The selector changes, so the pods first get the label %1, by which they are selected until the end.</source>
        <translation>选择器有变化，因此会先为 Pod 添加标签 %1，并在结束前一直按此标签选择它们。</translation>
    </message>
    <message numerus="yes">
        <source>Gatehouse replaces %n pod(s) one at a time: it adds a new one, waits until that has been Ready for %1 s, and then removes an old one.</source>
        <translation>
            <numerusform>Gatehouse 逐个替换 %n 个 Pod：先添加一个新 Pod，等它保持就绪 %1 秒后，再移除一个旧 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>It rolls back by itself if a new pod fails meanwhile, or is not Ready within %1 s.</source>
        <translation>如果期间新 Pod 发生故障，或未在 %1 秒内就绪，会自动回滚。</translation>
    </message>
    <message>
        <source>What changes outside the template is written last, once every pod is new.</source>
        <translation>模板之外的变更会在所有 Pod 都更新后最后写入。</translation>
    </message>
    <message numerus="yes">
        <source>it has crashed or been restarted %n time(s)</source>
        <translation>
            <numerusform>它已崩溃或重启 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>a probe that is not HTTP</source>
        <translation>非 HTTP 探针</translation>
    </message>
    <message>
        <source>%1 %2 on port %3 every %4 s</source>
        <translation>%1 %2（端口 %3，每 %4 秒一次）</translation>
    </message>
    <message>
        <source>The new labels also match Service %1, which will send these pods its traffic.</source>
        <translation>新标签也匹配 Service %1，它会将其流量发送到这些 Pod。</translation>
    </message>
    <message>
        <source>No container has a readiness probe, so Ready will only mean that a pod has started.</source>
        <translation>没有容器配置就绪探针，因此“就绪”只表示 Pod 已启动。</translation>
    </message>
    <message>
        <source>The effect on traffic is not known, because %1.</source>
        <translation>对流量的影响未知，因为 %1。</translation>
    </message>
    <message>
        <source>%1 Then %2 will answer 502.</source>
        <translation>%1 届时 %2 将返回 502。</translation>
    </message>
    <message>
        <source>The new labels no longer match Service %1, which selects %2.</source>
        <translation>新标签不再匹配 Service %1，其选择器为 %2。</translation>
    </message>
    <message>
        <source>None of these pods will be left for Service %1.</source>
        <translation>这些 Pod 将不再有任何一个供 Service %1 使用。</translation>
    </message>
    <message>
        <source>The strategy Recreate takes every pod from Service %1 until a new one is Ready.</source>
        <translation>Recreate 策略会使 Service %1 失去所有 Pod，直到有新 Pod 就绪。</translation>
    </message>
    <message>
        <source>Service %1 wants the port &quot;%2&quot;, which the new pods do not have.</source>
        <translation>Service %1 需要端口“%2”，而新 Pod 没有该端口。</translation>
    </message>
    <message>
        <source>Service %1 sends traffic to port %2, which the new pods no longer declare. It fails unless they still listen there.</source>
        <translation>Service %1 将流量发往端口 %2，而新 Pod 不再声明该端口。除非它们仍在该端口监听，否则请求会失败。</translation>
    </message>
    <message>
        <source>The port &quot;%1&quot; goes from %2 to %3. The controller takes its number from one pod of Service %4, so until the end only the old pods or only the new ones get traffic.</source>
        <translation>端口“%1”从 %2 变为 %3。控制器只从 Service %4 的一个 Pod 获取端口号，因此在结束前，只有旧 Pod 或只有新 Pod 能收到流量。</translation>
    </message>
    <message>
        <source>The readiness probe of container %1 changes, from %2 to %3.</source>
        <translation>容器 %1 的就绪探针从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 Then %2 will have no health check.</source>
        <translation>%1 届时 %2 将没有健康检查。</translation>
    </message>
    <message>
        <source>%1 NGINX Plus takes the health check of %2 from one pod and runs it on all, so old and new pods must pass both.</source>
        <translation>%1 NGINX Plus 从一个 Pod 获取 %2 的健康检查并对所有 Pod 执行，因此新旧 Pod 都必须能通过这两种检查。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n ready endpoint(s), %2 of them new</source>
        <translation>
            <numerusform>%1：%n 个就绪端点，其中 %2 个是新的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n ready endpoint(s)</source>
        <translation>
            <numerusform>%1：%n 个就绪端点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The master %1 holds this host, and gets its paths from %n minion(s).</source>
        <translation>
            <numerusform>master %1 占用此主机，其路径来自 %n 个 minion。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NGINX has %n ready endpoint(s) of Service %1 for this path.</source>
        <translation>
            <numerusform>对于此路径，NGINX 有 Service %1 的 %n 个就绪端点。</numerusform>
        </translation>
    </message>
    <message>
        <source>An object to delete. Repeatable.</source>
        <translation>要删除的对象。可重复指定。</translation>
    </message>
    <message>
        <source>Whether a deleted workload&apos;s pods go with it, or stay.</source>
        <translation>删除工作负载时，其 Pod 是一并删除还是保留。</translation>
    </message>
    <message>
        <source>Show what a change would do. It writes nothing.</source>
        <translation>显示变更会产生的影响。不写入任何内容。</translation>
    </message>
    <message>
        <source>Exit with 1 if the change is disruptive, or may be.</source>
        <translation>如果变更有或可能有中断风险，则以 1 退出。</translation>
    </message>
    <message>
        <source>Preview a change, ask, and apply it in stages.</source>
        <translation>预览变更，询问确认，然后分阶段应用。</translation>
    </message>
    <message>
        <source>How long a new pod must stay Ready before an old one goes. The default is 30s.</source>
        <translation>新 Pod 须保持就绪多久才移除旧 Pod。默认值为 30s。</translation>
    </message>
    <message>
        <source>Leave out the kinds that Gatehouse does not handle.</source>
        <translation>跳过 Gatehouse 不处理的资源类型。</translation>
    </message>
    <message>
        <source>Apply it even if it is disruptive, or may be.</source>
        <translation>即使有或可能有中断风险也应用。</translation>
    </message>
    <message>
        <source>After each stage wait for the controller, and roll back if it rejects what should work.</source>
        <translation>每个阶段后等待控制器；如果它拒绝了本应可用的内容，则回滚。</translation>
    </message>
    <message>
        <source>How long to wait for a stage (default 1m), or for a new pod (2m).</source>
        <translation>等待一个阶段（默认 1m）或一个新 Pod（2m）的时长。</translation>
    </message>
    <message>
        <source>Stop after the first host; &quot;gatehouse finish&quot; goes on.</source>
        <translation>在第一个主机之后停止；用 &quot;gatehouse finish&quot; 继续。</translation>
    </message>
    <message>
        <source>List contexts, mark one, or keep a connection in the keychain. It never writes the kubeconfig.</source>
        <translation>列出上下文、标记上下文，或将连接保存到密钥环。从不写入 kubeconfig。</translation>
    </message>
    <message>
        <source>set: shown in the window and in every confirmation.</source>
        <translation>set：显示在窗口和每次确认中。</translation>
    </message>
    <message>
        <source>set: the colour of that word.</source>
        <translation>set：该标记词的颜色。</translation>
    </message>
    <message>
        <source>set: whether the context is only ever read.</source>
        <translation>set：此上下文是否始终只读。</translation>
    </message>
    <message>
        <source>add: the API server.</source>
        <translation>add：API 服务器。</translation>
    </message>
    <message>
        <source>add: its authority, unless the system trusts it.</source>
        <translation>add：其证书颁发机构；系统已信任则无需指定。</translation>
    </message>
    <message>
        <source>add: the token, or - for standard input.</source>
        <translation>add：令牌，- 表示标准输入。</translation>
    </message>
    <message>
        <source>add: in place of a token.</source>
        <translation>add：用于代替令牌。</translation>
    </message>
    <message>
        <source>add: the key of that certificate.</source>
        <translation>add：该证书的私钥。</translation>
    </message>
    <message>
        <source>Save the state and certificate facts, without any secret, for --from and diff.</source>
        <translation>保存状态和证书信息（不含任何机密），供 --from 和 diff 使用。</translation>
    </message>
    <message>
        <source>Where to write it, or - for standard output.</source>
        <translation>写入位置，- 表示标准输出。</translation>
    </message>
    <message>
        <source>Exit with 1 if the difference is disruptive, or may be.</source>
        <translation>如果差异有或可能有中断风险，则以 1 退出。</translation>
    </message>
    <message>
        <source>As with kubectl.</source>
        <translation>与 kubectl 相同。</translation>
    </message>
    <message>
        <source>Kinds that the files leave out, and that so do not count as missing.</source>
        <translation>文件中未包含、因而不视为缺失的资源类型。</translation>
    </message>
    <message>
        <source>Show only these. The first is where objects without a namespace live.</source>
        <translation>只显示这些命名空间。未指定命名空间的对象归入第一个。</translation>
    </message>
    <message>
        <source>Show all namespaces, which is the default.</source>
        <translation>显示所有命名空间（默认）。</translation>
    </message>
    <message>
        <source>Send nothing but reads. GATEHOUSE_AUDIT=1 does the same.</source>
        <translation>只发送读取请求。GATEHOUSE_AUDIT=1 效果相同。</translation>
    </message>
    <message>
        <source>The clock for expiry, as in 2026-01-31T09:00:00Z.</source>
        <translation>判断是否过期所用的时间，如 2026-01-31T09:00:00Z。</translation>
    </message>
    <message>
        <source>Show this help, or a command&apos;s.</source>
        <translation>显示此帮助或某个命令的帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Text for people, or JSON for scripts.</source>
        <translation>供人阅读的文本，或供脚本使用的 JSON。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>不询问。</translation>
    </message>
    <message>
        <source>List the changes made from here, the latest first.</source>
        <translation>列出从这里做过的变更，最新的在前。</translation>
    </message>
    <message>
        <source>Undo a change; without an ID, the latest on this cluster.</source>
        <translation>撤销变更；未指定 ID 时，撤销此集群上最近的一次。</translation>
    </message>
    <message>
        <source>Finish a change that was paused or interrupted.</source>
        <translation>完成已暂停或已中断的变更的剩余写入。</translation>
    </message>
    <message>
        <source>Start a practice cluster on this machine, and open the window on it.</source>
        <translation>在本机启动练习用集群，并在窗口中打开它。</translation>
    </message>
    <message>
        <source>Print the path of its kubeconfig and wait.</source>
        <translation>输出其 kubeconfig 的路径并等待。</translation>
    </message>
    <message>
        <source>Print its report and end.</source>
        <translation>输出其报告并结束。</translation>
    </message>
    <message>
        <source>Only check that its programs are installed.</source>
        <translation>只检查所需程序是否已安装。</translation>
    </message>
    <message>
        <source>Do not serve it, to run a &quot;gatehouse serve&quot; of your own.</source>
        <translation>不为它提供服务，以便您自行运行 &quot;gatehouse serve&quot;。</translation>
    </message>
    <message>
        <source>Use its objects as a file, without a cluster.</source>
        <translation>以文件形式使用其资源，不启动集群。</translation>
    </message>
    <message>
        <source>Print a master and minions that serve all the Ingresses contesting a host.</source>
        <translation>输出一个 master 及其 minion，使争用同一主机的所有 Ingress 都能提供服务。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) for NGINX %1 to %2, with stand-ins for all keys.</source>
        <translation>
            <numerusform>已将适用于 NGINX %1 的 %n 个文件写入 %2，所有私钥均为替代私钥。</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the NGINX configuration of what is served, or have NGINX check it.</source>
        <translation>写出当前所提供服务的 NGINX 配置，或让 NGINX 检查它。</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>要写入的文件夹。</translation>
    </message>
    <message>
        <source>The address to listen on. The default is 127.0.0.1.</source>
        <translation>要监听的地址。默认值为 127.0.0.1。</translation>
    </message>
    <message>
        <source>The port to listen on in place of 80.</source>
        <translation>代替 80 监听的端口。</translation>
    </message>
    <message>
        <source>The port to listen on in place of 443.</source>
        <translation>代替 443 监听的端口。</translation>
    </message>
    <message>
        <source>The NGINX to write for. The default is the installed one.</source>
        <translation>配置面向的 NGINX 版本。默认为已安装的版本。</translation>
    </message>
    <message>
        <source>Leave out what only NGINX Plus has.</source>
        <translation>省略 NGINX Plus 独有的内容。</translation>
    </message>
    <message>
        <source>Write the files that NGINX refuses too.</source>
        <translation>同时写出 NGINX 拒绝的文件。</translation>
    </message>
    <message>
        <source>As --check, with snippets, which can read files and look up names.</source>
        <translation>同 --check，但包含配置片段；配置片段可以读取文件和解析域名。</translation>
    </message>
    <message>
        <source>Print verdicts, routes, Secrets and findings.</source>
        <translation>输出判定、路由、Secret 和问题。</translation>
    </message>
    <message>
        <source>Show only this host.</source>
        <translation>只显示此主机。</translation>
    </message>
    <message>
        <source>When a certificate counts as expiring. The default is 30d.</source>
        <translation>证书距到期多久时视为即将过期。默认值为 30d。</translation>
    </message>
    <message>
        <source>Exit with 1 if there is a finding of this severity or worse.</source>
        <translation>如果有达到此严重程度的问题，则以 1 退出。</translation>
    </message>
    <message>
        <source>Findings that --fail-on ignores, each with a reason.</source>
        <translation>--fail-on 要忽略的问题，每项须附理由。</translation>
    </message>
    <message>
        <source>The new image. Repeatable.</source>
        <translation>新镜像。可重复指定。</translation>
    </message>
    <message>
        <source>How long a new pod may take to become Ready. The default is 2m.</source>
        <translation>新 Pod 变为就绪的最长时间。默认值为 2m。</translation>
    </message>
    <message>
        <source>Replace the pods of a ReplicationController or a Deployment safely.</source>
        <translation>安全地替换 ReplicationController 或 Deployment 的 Pod。</translation>
    </message>
    <message>
        <source>Preview a new replica count, ask, and set it.</source>
        <translation>预览新的副本数，询问确认，然后设置。</translation>
    </message>
    <message>
        <source>How many pods are wanted.</source>
        <translation>期望的 Pod 数量。</translation>
    </message>
    <message>
        <source>Keep a local NGINX in step with the cluster. By default it writes nothing.</source>
        <translation>使本地 NGINX 与集群保持同步。默认不写入任何内容。</translation>
    </message>
    <message>
        <source>The port in place of 80. The default is 8080, if that is free.</source>
        <translation>代替 80 的端口。默认为 8080（如果空闲）。</translation>
    </message>
    <message>
        <source>The port in place of 443. The default is 8443, if that is free.</source>
        <translation>代替 443 的端口。默认为 8443（如果空闲）。</translation>
    </message>
    <message>
        <source>Send nothing to pods: responders on loopback answer with the pod&apos;s name.</source>
        <translation>不向 Pod 发送任何内容：由回环地址上的应答程序返回 Pod 的名称。</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s Secrets, in a private folder that goes at exit.</source>
        <translation>使用集群的 Secret，存放在退出时即删除的私有文件夹中。</translation>
    </message>
    <message>
        <source>Hand snippets to NGINX, which runs them with your rights.</source>
        <translation>将配置片段交给 NGINX，它会以您的权限运行这些片段。</translation>
    </message>
    <message>
        <source>Write the controller&apos;s Events.</source>
        <translation>写入控制器的 Event。</translation>
    </message>
    <message>
        <source>The Service whose addresses go into the status.</source>
        <translation>其地址将写入 status 的 Service。</translation>
    </message>
    <message>
        <source>Write status only while holding a Lease.</source>
        <translation>仅在持有 Lease 时写入 status。</translation>
    </message>
    <message>
        <source>That Lease. The default is gatehouse-CLASS-leader.</source>
        <translation>该 Lease。默认值为 gatehouse-CLASS-leader。</translation>
    </message>
    <message>
        <source>How long a silent leader keeps the Lease. The default is 15s.</source>
        <translation>无响应的领导者可保留 Lease 的时长。默认值为 15s。</translation>
    </message>
    <message>
        <source>Print a script that completes commands, flags and contexts.</source>
        <translation>输出用于补全命令、参数和上下文的脚本。</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>输出供 man 使用的手册页。</translation>
    </message>
    <message>
        <source>Say what a request to a URL gets, and why. It sends nothing.</source>
        <translation>说明对某个 URL 的请求会得到什么响应及其原因。不发送任何请求。</translation>
    </message>
    <message>
        <source>A header of the request. Repeatable.</source>
        <translation>请求头。可重复指定。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Only show what would happen.</source>
        <translation>只说明将会发生什么。</translation>
    </message>
    <message>
        <source>Go ahead even if a route would lose its endpoints.</source>
        <translation>即使有路由会失去端点也继续。</translation>
    </message>
    <message numerus="yes">
        <source>+%n day(s)</source>
        <translation>
            <numerusform>+%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the host&apos;s copy of %2. When a copy is deleted, today&apos;s vcluster deletes the tenant&apos;s own Ingress too, if there is one.</source>
        <translation>%1 是 %2 在宿主集群中的副本。删除副本时，当前版本的 vcluster 也会删除租户自己的 Ingress（如果存在）。</translation>
    </message>
    <message>
        <source>%1 is %2 on the host, where its verdict will be: %3.</source>
        <translation>%1 在宿主集群中是 %2，其判定将为：%3。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>keeps %1 from %2</source>
        <translation>保有 %1，胜过 %2</translation>
    </message>
    <message>
        <source>loses %1 to %2</source>
        <translation>将 %1 输给 %2</translation>
    </message>
    <message>
        <source>it names no backend, and the controller rejects the whole Ingress</source>
        <translation>它未指向任何后端，控制器会拒绝整个 Ingress</translation>
    </message>
    <message>
        <source>it names no backend, and has no effect</source>
        <translation>它未指向任何后端，不起作用</translation>
    </message>
    <message>
        <source>the controller takes the %1 %2 of the host&apos;s namespace, and not the tenant&apos;s</source>
        <translation>控制器使用的是宿主命名空间中的 %1 %2，而不是租户的</translation>
    </message>
    <message>
        <source>the tenant&apos;s Policy is not found, and requests get 500</source>
        <translation>找不到租户的 Policy，请求会得到 500</translation>
    </message>
    <message>
        <source>the tenant&apos;s Secret is not found, and NGINX Plus answers 500</source>
        <translation>找不到租户的 Secret，NGINX Plus 会返回 500</translation>
    </message>
    <message>
        <source>the tenant&apos;s Secret is not found, and everyone gets 401 or 403</source>
        <translation>找不到租户的 Secret，所有人都会得到 401 或 403</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;.</source>
        <translation>请在 vcluster %2 的 Ingress %1 中写入 %3: &quot;%4&quot;。</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;, and annotate the Secret vcluster.loft.sh/force-sync: &quot;true&quot;, or it never reaches the host.</source>
        <translation>请在 vcluster %2 的 Ingress %1 中写入 %3: &quot;%4&quot;，并为 Secret 添加注解 vcluster.loft.sh/force-sync: &quot;true&quot;，否则它永远不会同步到宿主集群。</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;, and have vcluster sync Policies to the host.</source>
        <translation>请在 vcluster %2 的 Ingress %1 中写入 %3: &quot;%4&quot;，并让 vcluster 将 Policy 同步到宿主集群。</translation>
    </message>
    <message numerus="yes">
        <source>No drift in %n Ingress object(s)</source>
        <translation>
            <numerusform>%n 个 Ingress 对象均无漂移</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift in %1 of %n Ingress object(s)</source>
        <translation>
            <numerusform>%n 个 Ingress 对象中有 %1 个存在漂移</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a class or a status should flow back to %2</source>
        <translation>%1；有 %2 个的类或状态应当回传</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The host has no copy of it.</source>
        <translation>宿主集群中没有它的副本。</translation>
    </message>
    <message>
        <source>The host&apos;s copy is left over: the virtual cluster has no such Ingress.</source>
        <translation>宿主集群中的副本是残留的：虚拟集群中没有此 Ingress。</translation>
    </message>
    <message>
        <source>Its name on the host is taken by %1, so it can have no copy.</source>
        <translation>它在宿主集群中的名称占用者为 %1，因此无法有副本。</translation>
    </message>
    <message>
        <source>%1 should flow back: it is %2 on the host, and %3 in the virtual cluster.</source>
        <translation>%1 应同步回来：在宿主集群中为 %2，在虚拟集群中为 %3。</translation>
    </message>
    <message>
        <source>The annotation %1 is %2 on the host, and should be %3.</source>
        <translation>注解 %1 在宿主集群中为 %2，应为 %3。</translation>
    </message>
    <message>
        <source>The label %1 is %2 on the host, and should be %3.</source>
        <translation>标签 %1 在宿主集群中为 %2，应为 %3。</translation>
    </message>
    <message>
        <source>%1 is %2 on the host, and should be %3.</source>
        <translation>%1 在宿主集群中为 %2，应为 %3。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>对您不可见</translation>
    </message>
    <message>
        <source>The context of the virtual cluster.</source>
        <translation>通往虚拟集群的上下文。</translation>
    </message>
    <message>
        <source>Where that context is, if not beside the host&apos;s.</source>
        <translation>该上下文所在的文件（若与宿主集群的不在一处）。</translation>
    </message>
    <message>
        <source>Show where the host&apos;s copies differ from a virtual cluster&apos;s Ingresses.</source>
        <translation>显示宿主集群中的副本与虚拟集群的 Ingress 有何不同。</translation>
    </message>
    <message>
        <source>Add a second API server, as the virtual cluster of one tenant.</source>
        <translation>添加第二个 API 服务器，作为一个租户的虚拟集群。</translation>
    </message>
    <message>
        <source>The virtual Ingresses: a file, a folder or -. Repeatable.</source>
        <translation>虚拟 Ingress：文件、文件夹或 -。可重复指定。</translation>
    </message>
    <message>
        <source>A List in YAML, or in JSON.</source>
        <translation>YAML 或 JSON 格式的 List。</translation>
    </message>
    <message>
        <source>Print a virtual cluster&apos;s Ingresses as its host gets them. It needs no cluster.</source>
        <translation>按宿主集群收到的形式输出虚拟集群的 Ingress。不需要集群。</translation>
    </message>
    <message>
        <source>The virtual cluster.</source>
        <translation>虚拟集群。</translation>
    </message>
    <message>
        <source>Its namespace on the host.</source>
        <translation>它在宿主集群中的命名空间。</translation>
    </message>
    <message>
        <source>Translate as this version does, such as 0.19.</source>
        <translation>按此版本的方式转换，如 0.19。</translation>
    </message>
    <message>
        <source>It has a host namespace for each of its own (up to 0.25).</source>
        <translation>它的每个命名空间各对应一个宿主命名空间（0.25 及以前）。</translation>
    </message>
    <message>
        <source>The labels that it also copies unhashed (up to 0.20).</source>
        <translation>它还会不经哈希直接复制的标签（0.20 及以前）。</translation>
    </message>
    <message>
        <source>No controller of the class %1 is left running, so every host goes down.</source>
        <translation>类 %1 不再有运行中的控制器，因此所有主机都会中断。</translation>
    </message>
    <message>
        <source>The API server cannot check %1 before its Namespace exists, and may yet refuse it.</source>
        <translation>在其 Namespace 存在之前，API 服务器无法检查 %1，之后仍可能拒绝它。</translation>
    </message>
    <message>
        <source>Ingress %1 turns the redirect to HTTPS off, and that now counts for the paths of the others too.</source>
        <translation>Ingress %1 关闭了到 HTTPS 的重定向，这现在也适用于其他 Ingress 的路径。</translation>
    </message>
    <message>
        <source>Ingress %1 turned the redirect to HTTPS off. It stays on, because it counts for the whole host.</source>
        <translation>Ingress %1 曾关闭到 HTTPS 的重定向。重定向仍保持开启，因为它作用于整个主机。</translation>
    </message>
    <message>
        <source>%1 stays in force until its finalizers are removed: %2.</source>
        <translation>在其 finalizer 放行之前，%1 仍然生效：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1, without its %n unchanged location(s)</source>
        <translation>
            <numerusform>%1，已省略其中 %n 个未变的 location</numerusform>
        </translation>
    </message>
    <message>
        <source>No container behind Service %1 declares the port %2. Unless one listens there, requests get 502.</source>
        <translation>Service %1 背后没有容器声明端口 %2。除非有容器在该端口监听，否则请求会得到 502。</translation>
    </message>
    <message>
        <source>partly undone</source>
        <translation>已部分撤销</translation>
    </message>
    <message>
        <source>no pod of the controller is ready</source>
        <translation>控制器没有就绪的 Pod</translation>
    </message>
    <message>
        <source>%1 is left out, and Gatehouse cannot tell what it does to routing.</source>
        <translation>%1 已被略过，Gatehouse 无法判断它对路由的影响。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which the file leaves out, because the previous apply did not set it.</source>
        <translation>%1 会保留文件中未包含的 %2，因为它不是由上一次应用设置的。</translation>
    </message>
    <message>
        <source>%1 stays as it is. Only its record of what was applied last changes.</source>
        <translation>%1 保持不变，只有其上次应用内容的记录会改变。</translation>
    </message>
    <message>
        <source>%1 has another resourceVersion in the state than in this file. A cluster refuses an outdated file.</source>
        <translation>%1 在状态中的 resourceVersion 与此文件中的不同。集群会拒绝过时的文件。</translation>
    </message>
    <message>
        <source>Kubernetes has not been seen to act on %1</source>
        <translation>未观察到 Kubernetes 处理 %1</translation>
    </message>
    <message>
        <source>%1 is not ready: it should have %2 pods, and has %3 new ones and %4 available</source>
        <translation>%1 未就绪：应有 %2 个 Pod，现有 %3 个新 Pod，%4 个可用</translation>
    </message>
    <message>
        <source>Take fields away from another manager.</source>
        <translation>从其他管理者接管字段。</translation>
    </message>
    <message>
        <source>%1 becomes immutable, which cannot be undone.</source>
        <translation>%1 将变为不可变，此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because the change made it immutable.</source>
        <translation>无法恢复 %1，因为该变更已将其设为不可变。</translation>
    </message>
    <message>
        <source>To put %1 back takes a permission that the user who changed it did not have.</source>
        <translation>恢复 %1 需要一项权限，而做出变更的用户当时没有该权限。</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because somebody else edited it during the rollout.</source>
        <translation>无法恢复 %1，因为其他人在滚动更新期间编辑了它。</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because its rollout is not in this history.</source>
        <translation>无法恢复 %1，因为其滚动更新不在此历史记录中。</translation>
    </message>
    <message>
        <source>A later change of %1 has to be undone first.</source>
        <translation>必须先撤销之后对 %1 的变更。</translation>
    </message>
    <message>
        <source>The controller has a custom template, which may keep clients out, so every request gets 403.</source>
        <translation>控制器使用自定义模板，其中可能限制客户端访问，因此所有请求都返回 403。</translation>
    </message>
    <message>
        <source>The snippet %1 of %2 is not run and may keep clients out, so all that it covers gets 403. --run-snippets runs a snippet whose values are known.</source>
        <translation>%2 的片段 %1 未运行，且可能限制客户端访问，因此其覆盖的所有请求都返回 403。--run-snippets 可运行取值已知的片段。</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be applied here and may keep clients out, so its hosts get 403.</source>
        <translation>%2 的 %1 无法在此生效，且可能限制客户端访问，因此其主机返回 403。</translation>
    </message>
    <message>
        <source>A snapshot holds no credentials, so those of %1 were not compared.</source>
        <translation>快照不含凭据，因此未比较 %1 的凭据。</translation>
    </message>
    <message>
        <source>Clients no longer reach the controller through port %1 of Service %2.</source>
        <translation>客户端无法再通过 Service %2 的端口 %1 访问控制器。</translation>
    </message>
    <message>
        <source>%1 switches proxy-protocol, so every connection fails until the load balancer does the same.</source>
        <translation>%1 切换了 proxy-protocol，在负载均衡器同步切换之前，所有连接都会失败。</translation>
    </message>
    <message>
        <source>%1 stops all its pods before a new one starts, so every host goes down meanwhile.</source>
        <translation>%1 会在新 Pod 启动前停止所有 Pod，其间所有主机都不可用。</translation>
    </message>
    <message>
        <source>The controller needs %1, which is deleted.</source>
        <translation>控制器需要 %1，而它将被删除。</translation>
    </message>
    <message>
        <source>%1 needs %2, and can no longer use it.</source>
        <translation>%1 需要 %2，但将无法再使用它。</translation>
    </message>
    <message>
        <source>%1 decides who gets in at %2, and may no longer let in all who do today.</source>
        <translation>%1 决定谁能访问 %2，目前能访问的人可能不再都能访问。</translation>
    </message>
    <message>
        <source>The new certificate in %1 is self-signed, and clients may refuse it.</source>
        <translation>%1 中的新证书是自签名的，客户端可能会拒绝它。</translation>
    </message>
    <message>
        <source>%1 stops all its pods before a new one starts, so Service %2 has none meanwhile.</source>
        <translation>%1 会在新 Pod 启动前停止所有 Pod，其间 Service %2 没有任何 Pod。</translation>
    </message>
    <message>
        <source>it is passed on as gRPC</source>
        <translation>以 gRPC 方式转发</translation>
    </message>
    <message>
        <source>it is no longer passed on as gRPC</source>
        <translation>不再以 gRPC 方式转发</translation>
    </message>
    <message>
        <source>loses its authentication</source>
        <translation>将失去身份验证</translation>
    </message>
    <message>
        <source>starts to ask for credentials</source>
        <translation>将开始要求凭据</translation>
    </message>
    <message>
        <source>The %1 of %2 change in directives that are not modelled: %3.</source>
        <translation>%2 的 %1 中有未建模的指令发生变化：%3。</translation>
    </message>
    <message>
        <source>The %1 of %2 no longer protect its requests with %3.</source>
        <translation>%2 的 %1 不再用 %3 保护其请求。</translation>
    </message>
    <message>
        <source>no longer passes WebSockets on</source>
        <translation>不再转发 WebSocket</translation>
    </message>
    <message>
        <source>%1 of %2 goes from &quot;%3&quot; to &quot;%4&quot;.</source>
        <translation>%2 的 %1 从“%3”变为“%4”。</translation>
    </message>
    <message>
        <source>%1 of %2 %3.</source>
        <translation>%2 的 %1 %3。</translation>
    </message>
    <message>
        <source>The TLS of %1 will depend on Secret %2, which cannot be judged.</source>
        <translation>%1 的 TLS 将依赖于无法判断的 Secret %2。</translation>
    </message>
    <message>
        <source>The controller has a custom template, so NGINX may do something else with this change.</source>
        <translation>控制器使用自定义模板，NGINX 对此变更的处理可能不同。</translation>
    </message>
    <message>
        <source>The class %1 belongs to %2, which Gatehouse does not model.</source>
        <translation>类 %1 属于 %2，Gatehouse 未对其建模。</translation>
    </message>
    <message>
        <source>%1 may be served by a controller that is not judged here.</source>
        <translation>%1 可能由此处未评判的控制器提供服务。</translation>
    </message>
    <message>
        <source>%1 becomes another controller of the class %2.</source>
        <translation>%1 将成为类 %2 的又一个控制器。</translation>
    </message>
    <message>
        <source>%1 is needed by %2, which is not judged here.</source>
        <translation>%2 需要 %1，而此处未对前者进行评判。</translation>
    </message>
    <message>
        <source>%1 may need %2; the snapshot does not say.</source>
        <translation>%1 可能需要 %2；快照中没有记录。</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>the API server does not answer for %1 objects</source>
        <translation>API 服务器对 %1 对象没有响应</translation>
    </message>
    <message>
        <source>This release of the controller has no annotation for it; a later one does.</source>
        <translation>此版本的控制器没有对应的注解；更高版本才有。</translation>
    </message>
    <message>
        <source>Clients refuse the host %2 of %5 %1, because the certificate in Secret %3 is for %4.</source>
        <translation>客户端会拒绝 %5 %1 的主机 %2，因为 Secret %3 中的证书适用于 %4。</translation>
    </message>
    <message>
        <source>No pod of the controller %1 is ready, so none of its hosts is served.</source>
        <translation>控制器 %1 没有就绪的 Pod，因此其主机均未提供服务。</translation>
    </message>
    <message>
        <source>Find out why its pods do not start, or scale it up.</source>
        <translation>请查明其 Pod 为何无法启动，或为其扩容。</translation>
    </message>
    <message>
        <source>It is not known whether minion %1 is served: no visible master holds its host %2, and %3.</source>
        <translation>无法得知 minion %1 是否在提供服务：没有可见的 master 持有其主机 %2，且%3。</translation>
    </message>
    <message>
        <source>Look again with access to the Ingresses of all namespaces.</source>
        <translation>请在有权访问所有命名空间的 Ingress 时再次查看。</translation>
    </message>
    <message>
        <source>NGINX cannot use Secret %2, because %4, so %3.</source>
        <translation>NGINX 无法使用 Secret %2，因为%4，所以%3。</translation>
    </message>
    <message>
        <source>Replace it with an intact chain that has keys of at least 2048 bits and SHA-256 signatures.</source>
        <translation>请替换为完好的证书链，密钥至少 2048 位，并使用 SHA-256 签名。</translation>
    </message>
    <message>
        <source>%2 %1 cannot be read, so nothing that depends on it is judged: %3.</source>
        <translation>无法读取 %2 %1，因此依赖它的内容均未评判：%3。</translation>
    </message>
    <message>
        <source>Correct that field of the object.</source>
        <translation>请更正该对象的这个字段。</translation>
    </message>
    <message>
        <source>every TLS handshake that needs the controller&apos;s -%1 fails</source>
        <translation>所有需要控制器 -%1 的 TLS 握手都会失败</translation>
    </message>
    <message>
        <source>a certificate of its chain is damaged</source>
        <translation>其证书链中有证书已损坏</translation>
    </message>
    <message>
        <source>a key of the type %1 is too small</source>
        <translation>%1 类型的密钥太短</translation>
    </message>
    <message>
        <source>a certificate is signed with SHA-1 or a weaker hash</source>
        <translation>有证书使用 SHA-1 或更弱的哈希签名</translation>
    </message>
    <message>
        <source>It is taken by %1, and is not judged here.</source>
        <translation>它由 %1 接管，此处不作评判。</translation>
    </message>
    <message>
        <source>NGINX loads a certificate at each handshake.</source>
        <translation>NGINX 在每次握手时加载证书。</translation>
    </message>
    <message>
        <source>no controller is ready</source>
        <translation>没有就绪的控制器</translation>
    </message>
    <message>
        <source>clients refuse the certificate</source>
        <translation>客户端拒绝该证书</translation>
    </message>
    <message>
        <source>not reachable by HTTPS</source>
        <translation>无法通过 HTTPS 访问</translation>
    </message>
    <message>
        <source>not reachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>depends on a snippet</source>
        <translation>取决于代码片段</translation>
    </message>
    <message>
        <source>depends on a custom template</source>
        <translation>取决于自定义模板</translation>
    </message>
    <message>
        <source>answers 500</source>
        <translation>返回 500</translation>
    </message>
    <message>
        <source>answers 502</source>
        <translation>返回 502</translation>
    </message>
    <message>
        <source>That is what its configuration says, but no pod of the controller is ready.</source>
        <translation>配置是这样写的，但控制器没有就绪的 Pod。</translation>
    </message>
    <message>
        <source>That is this controller&apos;s answer. The host is named by %1, which the controller %2 takes.</source>
        <translation>这是此控制器的应答。该主机由 %1 声明，而它由控制器 %2 接管。</translation>
    </message>
    <message>
        <source>what the controller %1 of the class %2 serves is not judged here</source>
        <translation>类 %2 的控制器 %1 所服务的内容此处不作评判</translation>
    </message>
    <message>
        <source>Also read the subfolders of a folder given with -f.</source>
        <translation>同时读取 -f 所指文件夹的子文件夹。</translation>
    </message>
    <message>
        <source>Editing a template restarts nothing. Restart the ReplicationController to replace its pods.</source>
        <translation>编辑模板不会重启任何内容。请重启该 ReplicationController 以替换其 Pod。</translation>
    </message>
    <message>
        <source>Resume the rollout, or abort it to go back.</source>
        <translation>请继续该滚动更新，或中止它以回退。</translation>
    </message>
    <message>
        <source>If what the files describe is running: %1</source>
        <translation>如果文件所描述的内容正在运行：%1</translation>
    </message>
    <message>
        <source>%1 may affect requests through fields that are not modelled: %2.</source>
        <translation>%1 可能通过未建模的字段影响请求：%2。</translation>
    </message>
    <message>
        <source>Also write the change to a new file, for a repository. Secrets are left out.</source>
        <translation>同时将变更写入新文件，供代码仓库使用。不包含 Secret。</translation>
    </message>
    <message>
        <source>The workload, applied as kubectl would: a file or -.</source>
        <translation>工作负载，按 kubectl 的方式应用：文件或 -。</translation>
    </message>
    <message>
        <source>Preview, ask, and repair it in both directions.</source>
        <translation>预览、询问，然后双向修复。</translation>
    </message>
    <message>
        <source>Repair it although the vcluster&apos;s own syncer may be running.</source>
        <translation>即使 vcluster 自己的同步器可能正在运行也进行修复。</translation>
    </message>
    <message>
        <source>Repair it even if that is disruptive, or may be.</source>
        <translation>即使会或可能会中断流量也进行修复。</translation>
    </message>
    <message>
        <source>Show only the controller with this workload.</source>
        <translation>仅显示属于此工作负载的控制器。</translation>
    </message>
    <message>
        <source>The controller %1 serves this host too, and may answer differently.</source>
        <translation>控制器 %1 也为此主机提供服务，其应答可能不同。</translation>
    </message>
    <message>
        <source>The new controller %1 would get requests from Service %2, which is there already.</source>
        <translation>新控制器 %1 会收到来自现有 Service %2 的请求。</translation>
    </message>
    <message>
        <source>The controller %1 goes, and no Service shows that its clients reach %2.</source>
        <translation>控制器 %1 将被移除，而没有任何 Service 表明其客户端能到达 %2。</translation>
    </message>
    <message>
        <source>the controller has cleared the address of %1</source>
        <translation>控制器已清除 %1 的地址</translation>
    </message>
    <message>
        <source>the status of %1 says that it is no longer served</source>
        <translation>%1 的状态表明它已不再提供服务</translation>
    </message>
    <message>
        <source>NGINX refuses %1 (%2)</source>
        <translation>NGINX 拒绝 %1（%2）</translation>
    </message>
    <message>
        <source>the reload failed, and %1 is what breaks it</source>
        <translation>重载失败，由 %1 导致</translation>
    </message>
    <message>
        <source>the reload failed, perhaps because of another object (%1)</source>
        <translation>重载失败，可能由其他对象导致（%1）</translation>
    </message>
    <message>
        <source>the controller has written no Event about %1</source>
        <translation>控制器尚未就 %1 给出任何反馈</translation>
    </message>
    <message>
        <source>the controller says %1 about %2 (%3), and the preview said %4</source>
        <translation>控制器对 %2 的反馈是 %1（%3），而预览的结果是 %4</translation>
    </message>
    <message>
        <source>cert-manager issues %1 for Certificate %2, and will overwrite it. To make the change last, change or delete that Certificate first.</source>
        <translation>%1 由 cert-manager 为 Certificate %2 签发，并会被它覆盖。要使变更持久生效，请先修改或删除该 Certificate。</translation>
    </message>
    <message>
        <source>no pod of it has the labels %1</source>
        <translation>它没有带标签 %1 的 Pod</translation>
    </message>
    <message>
        <source>Start such pods, or correct the upstream&apos;s subselector.</source>
        <translation>请启动这样的 Pod，或更正 upstream 的 subselector。</translation>
    </message>
    <message>
        <source>%1 of %2 answers 502</source>
        <translation>%2 的 %1 返回 502</translation>
    </message>
    <message>
        <source>%1 of %2 would answer 502 if the upstream %3 had a weight</source>
        <translation>如果 upstream %3 有权重，%2 的 %1 就会返回 502</translation>
    </message>
    <message>
        <source>%1 of %2 answers 502 to %3% of its requests</source>
        <translation>%2 的 %1 对 %3% 的请求返回 502</translation>
    </message>
    <message>
        <source>%1 closes every connection</source>
        <translation>%1 会关闭每个连接</translation>
    </message>
    <message>
        <source>its upstream has no healthCheck that is enabled</source>
        <translation>其 upstream 没有已启用的 healthCheck</translation>
    </message>
    <message>
        <source>The controller does not read custom resources.</source>
        <translation>控制器不读取自定义资源。</translation>
    </message>
    <message>
        <source>The controller&apos;s -global-configuration does not name it.</source>
        <translation>控制器的 -global-configuration 未指定它。</translation>
    </message>
    <message>
        <source>It has the class %1, and the controller %2.</source>
        <translation>它的类是 %1，而控制器的类是 %2。</translation>
    </message>
    <message>
        <source>The controller does not watch its namespace.</source>
        <translation>控制器未监视其命名空间。</translation>
    </message>
    <message>
        <source>Check its spelling, and that the controller&apos;s release has it.</source>
        <translation>请检查其拼写，并确认控制器的版本支持该字段。</translation>
    </message>
    <message>
        <source>Write %1 instead.</source>
        <translation>请改写为 %1。</translation>
    </message>
    <message>
        <source>is taken by an earlier listener</source>
        <translation>已被前面的监听器占用</translation>
    </message>
    <message>
        <source>Gatehouse does not know the field %1 of %2</source>
        <translation>Gatehouse 不认识 %2 的字段 %1</translation>
    </message>
    <message>
        <source>the snapshot did not keep the spec of %1</source>
        <translation>快照未保留 %1 的 spec</translation>
    </message>
    <message>
        <source>the controller has no -global-configuration</source>
        <translation>控制器未设置 -global-configuration</translation>
    </message>
    <message>
        <source>there is no GlobalConfiguration %1</source>
        <translation>没有 GlobalConfiguration %1</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>是必填项</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>cannot stand beside %1</source>
        <translation>不能与 %1 同时设置</translation>
    </message>
    <message>
        <source>must have exactly one of %1</source>
        <translation>必须恰好包含 %1 中的一个</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <translation>与 %1 重复</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是 %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>must be between %1 and %2</source>
        <translation>必须介于 %1 和 %2 之间</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>必须至少为 %1</translation>
    </message>
    <message>
        <source>must be a valid label</source>
        <translation>必须是有效的标签</translation>
    </message>
    <message>
        <source>a string, perhaps in quotes</source>
        <translation>字符串（可能需要加引号）</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>a name of lower-case letters, digits, dashes and dots</source>
        <translation>由小写字母、数字、连字符和点组成的名称</translation>
    </message>
    <message>
        <source>a name of lower-case letters, digits and dashes that starts with a letter</source>
        <translation>由小写字母、数字和连字符组成且以字母开头的名称</translation>
    </message>
    <message>
        <source>text with every quote escaped</source>
        <translation>所有引号均已转义的文本</translation>
    </message>
    <message>
        <source>the name of a header</source>
        <translation>HTTP 头的名称</translation>
    </message>
    <message>
        <source>may use only these variables, each written as ${name}: %1</source>
        <translation>只能使用以下变量，且须写成 ${name} 的形式：%1</translation>
    </message>
    <message>
        <source>cannot be used with a hash or random method</source>
        <translation>不能与 hash 或 random 方法一起使用</translation>
    </message>
    <message>
        <source>names no upstream of this object</source>
        <translation>指定的不是此对象的 upstream</translation>
    </message>
    <message>
        <source>%1 names a namespace that the controller does not watch</source>
        <translation>%1 指定了控制器未监视的命名空间</translation>
    </message>
    <message>
        <source>Have the controller watch %1, or use a Service of a watched namespace.</source>
        <translation>请让控制器监视 %1，或使用受监视命名空间中的 Service。</translation>
    </message>
    <message>
        <source>NGINX has no slow start with the method %1</source>
        <translation>NGINX 在使用方法 %1 时不支持慢启动</translation>
    </message>
    <message>
        <source>Start the controller with -enable-cert-manager, so that the solver becomes a route of %1.</source>
        <translation>请用 -enable-cert-manager 启动控制器，使求解器成为 %1 的一条路由。</translation>
    </message>
    <message>
        <source>Use a DNS-01 solver; no HTTP request for this host reaches a solver.</source>
        <translation>请使用 DNS-01 求解器；对此主机的 HTTP 请求都到不了求解器。</translation>
    </message>
    <message>
        <source>In the issuer&apos;s HTTP-01 solver, give ingressTemplate the annotation nginx.org/mergeable-ingress-type: minion.</source>
        <translation>请在颁发者的 HTTP-01 求解器中，为 ingressTemplate 添加注解 nginx.org/mergeable-ingress-type: minion。</translation>
    </message>
    <message>
        <source>Give %1 the annotation acme.cert-manager.io/http01-edit-in-place: &quot;true&quot;, and delete the pending Order, so that cert-manager adds its path there.</source>
        <translation>请为 %1 添加注解 acme.cert-manager.io/http01-edit-in-place: &quot;true&quot;，并删除待处理的 Order，使 cert-manager 将其路径添加到那里。</translation>
    </message>
    <message>
        <source>Remove the host from one of the two. To share it, let a VirtualServer hand paths to VirtualServerRoutes.</source>
        <translation>请从两者之一中移除该主机。要共用它，请让一个 VirtualServer 将路径委派给 VirtualServerRoute。</translation>
    </message>
    <message>
        <source>the controller finds no endpoints of Service %1 by that name and port</source>
        <translation>控制器按该名称和端口找不到 Service %1 的端点</translation>
    </message>
    <message>
        <source>Write authServiceName with its namespace, and give the port in authServicePorts.</source>
        <translation>请在 authServiceName 中写上命名空间，并在 authServicePorts 中给出端口。</translation>
    </message>
    <message>
        <source>Service %1 has no ready endpoint</source>
        <translation>Service %1 没有就绪端点</translation>
    </message>
    <message>
        <source>there is no Service %1</source>
        <translation>没有 Service %1</translation>
    </message>
    <message>
        <source>Bring up the Service that checks the requests.</source>
        <translation>请启动负责校验请求的 Service。</translation>
    </message>
    <message>
        <source>requests for %1</source>
        <translation>发往 %1 的请求</translation>
    </message>
    <message>
        <source>every request</source>
        <translation>每个请求</translation>
    </message>
    <message>
        <source>requests for the paths that it hands on</source>
        <translation>发往其所委派路径的请求</translation>
    </message>
    <message>
        <source>checks client certificates, and the host has no TLS</source>
        <translation>校验客户端证书，而该主机没有 TLS</translation>
    </message>
    <message>
        <source>is the second apiKey Policy in its list</source>
        <translation>是其所在列表中的第二个 apiKey Policy</translation>
    </message>
    <message>
        <source>Policy %1 of the same kind comes before it</source>
        <translation>同类型的 Policy %1 排在它之前</translation>
    </message>
    <message>
        <source>Policy %1 of the same kind comes after it</source>
        <translation>同类型的 Policy %1 排在它之后</translation>
    </message>
    <message>
        <source>Gatehouse does not read what App Protect needs for Policy %1</source>
        <translation>Gatehouse 不读取 App Protect 处理 Policy %1 所需的内容</translation>
    </message>
    <message>
        <source>NGINX refuses Policy %1 unless its crlFileName is mounted, which cannot be seen</source>
        <translation>除非已挂载 crlFileName 指定的文件，否则 NGINX 会拒绝 Policy %1，而是否已挂载无法得知</translation>
    </message>
    <message>
        <source>its crlFileName takes the place of the ca.crl in its Secret</source>
        <translation>其 crlFileName 取代了其 Secret 中的 ca.crl</translation>
    </message>
    <message>
        <source>an empty list keeps nobody out</source>
        <translation>空列表不会拒绝任何人</translation>
    </message>
    <message>
        <source>To keep everybody out, deny 0.0.0.0/0 and ::/0.</source>
        <translation>要拒绝所有人，请在 deny 中填入 0.0.0.0/0 和 ::/0。</translation>
    </message>
    <message>
        <source>beside a Policy that allows, those that deny do not count</source>
        <translation>存在使用 allow 的 Policy 时，使用 deny 的 Policy 不生效</translation>
    </message>
    <message>
        <source>the first rate limit of a list decides on dryRun, logLevel and rejectCode</source>
        <translation>dryRun、logLevel 和 rejectCode 由列表中的第一个速率限制决定</translation>
    </message>
    <message>
        <source>an IP address or a CIDR range</source>
        <translation>IP 地址或 CIDR 范围</translation>
    </message>
    <message>
        <source>a URL with a scheme, a host name and a path</source>
        <translation>包含协议、主机名和路径的 URL</translation>
    </message>
    <message>
        <source>one variable, such as $request_method</source>
        <translation>单个变量（如 $request_method）</translation>
    </message>
    <message>
        <source>must have only one item</source>
        <translation>只能有一项</translation>
    </message>
    <message>
        <source>a size of at least 32k</source>
        <translation>不小于 32k 的大小</translation>
    </message>
    <message>
        <source>scopes joined by +, openid among them</source>
        <translation>以 + 连接且包含 openid 的 scope 列表</translation>
    </message>
    <message>
        <source>a part of a query</source>
        <translation>查询字符串的一部分</translation>
    </message>
    <message>
        <source>a domain name</source>
        <translation>域名</translation>
    </message>
    <message>
        <source>* or the name of a header that browsers allow there</source>
        <translation>* 或浏览器允许在此使用的 HTTP 头名称</translation>
    </message>
    <message>
        <source>must not have HEAD beside GET</source>
        <translation>不能同时包含 HEAD 和 GET</translation>
    </message>
    <message>
        <source>cannot be used with the origin *</source>
        <translation>不能与源 * 一起使用</translation>
    </message>
    <message>
        <source>* or an origin such as https://app.example.com</source>
        <translation>* 或源（如 https://app.example.com）</translation>
    </message>
    <message>
        <source>must not end with $</source>
        <translation>不能以 $ 结尾</translation>
    </message>
    <message>
        <source>letters, digits and underscores</source>
        <translation>由字母、数字和下划线组成的文本</translation>
    </message>
    <message>
        <source>levels such as 1:2</source>
        <translation>层级（如 1:2）</translation>
    </message>
    <message>
        <source>the controller does not know it</source>
        <translation>控制器不认识它</translation>
    </message>
    <message>
        <source>Correct that, or remove %1.</source>
        <translation>请更正该问题，或移除 %1。</translation>
    </message>
    <message>
        <source>it exists only as an annotation</source>
        <translation>它只能作为注解使用</translation>
    </message>
    <message>
        <source>Put %1 on the Ingresses.</source>
        <translation>请在各 Ingress 上设置 %1。</translation>
    </message>
    <message>
        <source>it counts only beside the key hsts</source>
        <translation>它仅在同时设置了键 hsts 时生效</translation>
    </message>
    <message>
        <source>this release of the controller does not know it</source>
        <translation>此版本的控制器不认识它</translation>
    </message>
    <message>
        <source>every TLS handshake for the host %1 of %2 fails</source>
        <translation>%2 的主机 %1 的每次 TLS 握手都会失败</translation>
    </message>
    <message>
        <source>the challenge for %1 says &quot;%2&quot;.</source>
        <translation>%1 的质询报告“%2”。</translation>
    </message>
    <message>
        <source>two clients have the same key</source>
        <translation>两个客户端的密钥相同</translation>
    </message>
    <message>
        <source>OpenID Connect Policies are allowed.</source>
        <translation>允许使用 OpenID Connect 类型的 Policy。</translation>
    </message>
    <message>
        <source>VirtualServers may ask for DNS records.</source>
        <translation>VirtualServer 可以申请 DNS 记录。</translation>
    </message>
    <message>
        <source>The port of all HTTPS where TLS is passed through.</source>
        <translation>启用 TLS 透传时，所有 HTTPS 使用的端口。</translation>
    </message>
    <message>
        <source>NGINX&apos;s status page is on.</source>
        <translation>启用 NGINX 的状态页。</translation>
    </message>
    <message>
        <source>Its port, which no listener may then have.</source>
        <translation>该功能的端口；启用后任何监听器都不能使用它。</translation>
    </message>
    <message>
        <source>The controller serves metrics.</source>
        <translation>控制器提供指标。</translation>
    </message>
    <message>
        <source>The controller serves the health of its hosts.</source>
        <translation>控制器提供其各主机的健康状况。</translation>
    </message>
    <message>
        <source>must be a method such as round_robin, least_conn, random two or hash ${remote_addr}</source>
        <translation>必须是负载均衡方法，如 round_robin、least_conn、random two 或 hash ${remote_addr}</translation>
    </message>
    <message>
        <source>text with every quote escaped, and two hex digits after each \x</source>
        <translation>所有引号均已转义且每个 \x 后有两位十六进制数字的文本</translation>
    </message>
    <message>
        <source>~ and a regular expression, or %1</source>
        <translation>~ 加正则表达式，或%1</translation>
    </message>
    <message>
        <source>must have both the name tls-passthrough and the protocol TLS_PASSTHROUGH, or neither</source>
        <translation>必须同时使用名称 tls-passthrough 和协议 TLS_PASSTHROUGH，或两者都不用</translation>
    </message>
    <message>
        <source>is not allowed where TLS is passed through</source>
        <translation>在 TLS 透传时不允许使用</translation>
    </message>
    <message>
        <source>is not allowed with UDP</source>
        <translation>不允许与 UDP 一起使用</translation>
    </message>
    <message>
        <source>is only for UDP</source>
        <translation>仅适用于 UDP</translation>
    </message>
    <message>
        <source>an %1 address</source>
        <translation>%1 地址</translation>
    </message>
    <message>
        <source>is reserved by the controller</source>
        <translation>是控制器保留自用的值</translation>
    </message>
    <message>
        <source>spec.tls names no Secret</source>
        <translation>spec.tls 未指定 Secret</translation>
    </message>
    <message>
        <source>its Secret %1 cannot be used: %2</source>
        <translation>其 Secret %1 无法使用：%2</translation>
    </message>
    <message>
        <source>every TLS handshake for %1 fails</source>
        <translation>%1 的每次 TLS 握手都会失败</translation>
    </message>
    <message>
        <source>the GlobalConfiguration has no valid one of that name</source>
        <translation>GlobalConfiguration 中没有该名称的有效监听器</translation>
    </message>
    <message>
        <source>it is not served</source>
        <translation>它未提供服务</translation>
    </message>
    <message>
        <source>the controller has a custom template</source>
        <translation>控制器使用了自定义模板</translation>
    </message>
    <message>
        <source>its host is %1, not %2</source>
        <translation>其主机是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>Give it the host %1, or do not name or select it here.</source>
        <translation>请将其主机设为 %1，或不要在此指定或选择它。</translation>
    </message>
    <message>
        <source>its subroutes are not exactly %1</source>
        <translation>其子路由并非恰好是 %1</translation>
    </message>
    <message>
        <source>Give it one subroute for each of those paths, and no other.</source>
        <translation>请为这些路径各设置一条子路由，且不要有其他子路由。</translation>
    </message>
    <message>
        <source>Start every subroute with %1, modifier included.</source>
        <translation>请让每条子路由都以 %1 开头（包括修饰符）。</translation>
    </message>
    <message>
        <source>a route that hands its path on has no location of its own</source>
        <translation>将路径委派出去的路由没有自己的 location</translation>
    </message>
    <message>
        <source>the controller selects by matchLabels alone</source>
        <translation>控制器只按 matchLabels 选择</translation>
    </message>
    <message>
        <source>this controller does not take</source>
        <translation>不由此控制器处理</translation>
    </message>
    <message>
        <source>Hand it only one of the two paths.</source>
        <translation>请只将两个路径中的一个委派给它。</translation>
    </message>
    <message>
        <source>VirtualServerRoute %1 has the subroute %2 too</source>
        <translation>VirtualServerRoute %1 也有子路由 %2</translation>
    </message>
    <message>
        <source>Remove %1 from one of the two.</source>
        <translation>请从两者之一中移除 %1。</translation>
    </message>
    <message>
        <source>chance decides on every reload whether %1 or %2 gets %3</source>
        <translation>每次重载时，%3 归 %1 还是 %2 都是随机的</translation>
    </message>
    <message>
        <source>a later upstream of the same Service and port decides for both</source>
        <translation>后面一个 Service 和端口都相同的 upstream 决定了两者的行为</translation>
    </message>
    <message>
        <source>the host has no TLS</source>
        <translation>该主机没有 TLS</translation>
    </message>
    <message>
        <source>Put a space after ^~.</source>
        <translation>请在 ^~ 后加一个空格。</translation>
    </message>
    <message>
        <source>the route answers by itself</source>
        <translation>该路由自行响应</translation>
    </message>
    <message>
        <source>the VirtualServer is in another namespace</source>
        <translation>VirtualServer 位于另一个命名空间</translation>
    </message>
    <message>
        <source>gRPC paths are passed on as they are</source>
        <translation>gRPC 路径会原样转发</translation>
    </message>
    <message>
        <source>Write the path without %1, or as a regular expression.</source>
        <translation>请去掉路径中的 %1，或将其写成正则表达式。</translation>
    </message>
    <message>
        <source>gRPC has answers of its own for those codes</source>
        <translation>gRPC 对这些状态码有自己的响应</translation>
    </message>
    <message>
        <source>all HTTPS comes through the passthrough port</source>
        <translation>所有 HTTPS 都经由透传端口进入</translation>
    </message>
    <message>
        <source>it has no listener left, and NGINX then serves it as plain HTTP on port 8000</source>
        <translation>它已没有任何监听器，NGINX 于是在端口 8000 上以明文 HTTP 为其提供服务</translation>
    </message>
    <message>
        <source>Name a listener that exists in spec.listener, or remove that.</source>
        <translation>请在 spec.listener 中指定一个存在的监听器，或移除该字段。</translation>
    </message>
    <message>
        <source>it has no HTTPS listener</source>
        <translation>它没有 HTTPS 监听器</translation>
    </message>
    <message>
        <source>it has no HTTP listener</source>
        <translation>它没有 HTTP 监听器</translation>
    </message>
    <message>
        <source>the service mesh is not modelled</source>
        <translation>服务网格未建模</translation>
    </message>
    <message>
        <source>its authURI is in use on this host already, and the first Policy that has it decides</source>
        <translation>其 authURI 已在此主机上使用，且以第一个使用它的 Policy 为准</translation>
    </message>
    <message>
        <source>Name the Policy once, in spec.policies, or give each Policy an authURI of its own.</source>
        <translation>请只在 spec.policies 中指定该 Policy 一次，或为每个 Policy 设置各自的 authURI。</translation>
    </message>
    <message>
        <source>Replace that routeSelector by an action; only a VirtualServer can hand paths on.</source>
        <translation>请将该 routeSelector 替换为 action；只有 VirtualServer 能委派路径。</translation>
    </message>
    <message>
        <source>it is redirected to HTTPS, which has no certificate yet</source>
        <translation>它被重定向到 HTTPS，而 HTTPS 还没有证书</translation>
    </message>
    <message>
        <source>Set tls.cert-manager.issue-temp-cert, or use a DNS-01 solver.</source>
        <translation>请设置 tls.cert-manager.issue-temp-cert，或使用 DNS-01 求解器。</translation>
    </message>
    <message>
        <source>%1 applies to the solver too</source>
        <translation>%1 也作用于求解器</translation>
    </message>
    <message>
        <source>Move the Policy from spec.policies to the routes, or use a DNS-01 solver.</source>
        <translation>请将该 Policy 从 spec.policies 移到各路由，或使用 DNS-01 求解器。</translation>
    </message>
    <message>
        <source>a subroute with any Policy of its own gets none of its parent route&apos;s</source>
        <translation>子路由只要有自己的 Policy，就不会继承父路由的任何 Policy</translation>
    </message>
    <message>
        <source>List the parent route&apos;s Policies in %1 too.</source>
        <translation>请在 %1 中也列出父路由的 Policy。</translation>
    </message>
    <message>
        <source>an apiKey and an externalAuth Policy displace each other</source>
        <translation>apiKey Policy 和 externalAuth Policy 会相互取代</translation>
    </message>
    <message>
        <source>Let one of the two check both.</source>
        <translation>请让其中一个同时完成两项校验。</translation>
    </message>
    <message>
        <source>it needs the controller&apos;s flag -%1</source>
        <translation>它需要控制器参数 -%1</translation>
    </message>
    <message>
        <source>spec.tls names no Secret and the controller has no wildcard Secret</source>
        <translation>spec.tls 未指定 Secret，且控制器没有通配符 Secret</translation>
    </message>
    <message>
        <source>Set spec.tls.secret, or start the controller with -wildcard-tls-secret.</source>
        <translation>请设置 spec.tls.secret，或用 -wildcard-tls-secret 启动控制器。</translation>
    </message>
    <message>
        <source>spec.listener has no https, and there is no fallback to port 443</source>
        <translation>spec.listener 没有 https，且不会回退到端口 443</translation>
    </message>
    <message>
        <source>Name a listener with ssl in spec.listener.https.</source>
        <translation>请在 spec.listener.https 中指定一个启用了 ssl 的监听器。</translation>
    </message>
    <message>
        <source>the name of a namespace</source>
        <translation>命名空间的名称</translation>
    </message>
    <message>
        <source>status codes or ranges, such as ! 500 502-504</source>
        <translation>状态码或其范围（如 ! 500 502-504）</translation>
    </message>
    <message>
        <source>text without spaces, braces or semicolons</source>
        <translation>不含空格、花括号或分号的文本</translation>
    </message>
    <message>
        <source>max, or %1</source>
        <translation>max 或%1</translation>
    </message>
    <message>
        <source>does not fit the upstream&apos;s type</source>
        <translation>与 upstream 的类型不符</translation>
    </message>
    <message>
        <source>must contain ://</source>
        <translation>必须包含 ://</translation>
    </message>
    <message>
        <source>must not be a redirect</source>
        <translation>不能是重定向</translation>
    </message>
    <message>
        <source>text with every quote, brace and semicolon escaped</source>
        <translation>所有引号、花括号和分号均已转义的文本</translation>
    </message>
    <message>
        <source>may use no variables but captures such as $1</source>
        <translation>不能使用捕获组（如 $1）以外的变量</translation>
    </message>
    <message>
        <source>must have at least two splits</source>
        <translation>必须至少有两个分流项</translation>
    </message>
    <message>
        <source>must have weights that add up to 100, not %1</source>
        <translation>的权重之和必须是 100，而不是 %1</translation>
    </message>
    <message>
        <source>must have a label, and no empty value</source>
        <translation>必须至少有一个标签，且不能有空值</translation>
    </message>
    <message>
        <source>must be a valid regular expression with every quote escaped</source>
        <translation>必须是所有引号均已转义的有效正则表达式</translation>
    </message>
    <message>
        <source>must have the same kind of modifier as %1</source>
        <translation>必须与 %1 使用同类修饰符</translation>
    </message>
    <message>
        <source>is not allowed in a VirtualServerRoute</source>
        <translation>不允许在 VirtualServerRoute 中使用</translation>
    </message>
    <message>
        <source>its value is not valid</source>
        <translation>其值无效</translation>
    </message>
    <message>
        <source>it does not reach VirtualServers</source>
        <translation>它不作用于 VirtualServer</translation>
    </message>
    <message>
        <source>does nothing: %1</source>
        <translation>不起作用：%1</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>被 %1 阻塞</translation>
    </message>
    <message>
        <source>nothing is known to block them</source>
        <translation>未发现阻塞</translation>
    </message>
    <message>
        <source>not known: %1</source>
        <translation>未知：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pod(s) ready</source>
        <translation>
            <numerusform>%n 个 Pod 中有 %1 个就绪</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n 次重启</numerusform>
        </translation>
    </message>
    <message>
        <source>the files hold none of its pods</source>
        <translation>文件中没有它的任何 Pod</translation>
    </message>
    <message>
        <source>no controller was found</source>
        <translation>未找到控制器</translation>
    </message>
    <message>
        <source>%1 names it. %2</source>
        <translation>%1 声明了该主机。%2</translation>
    </message>
    <message>
        <source>in part, %1</source>
        <translation>部分请求：%1</translation>
    </message>
    <message>
        <source>the snapshot kept none of its routes</source>
        <translation>快照未保留其任何路由</translation>
    </message>
    <message>
        <source>closes every connection</source>
        <translation>关闭每个连接</translation>
    </message>
    <message>
        <source>no valid VirtualServer holds its host %1</source>
        <translation>没有有效的 VirtualServer 占用其主机 %1</translation>
    </message>
    <message>
        <source>Correct its host, or give that host a VirtualServer with a route to it.</source>
        <translation>请更正其主机，或为该主机创建一个带有指向它的路由的 VirtualServer。</translation>
    </message>
    <message>
        <source>%1 neither names nor selects it, and an equal host is not enough</source>
        <translation>%1 既未指定也未选择它，而仅主机相同是不够的</translation>
    </message>
    <message>
        <source>it shares a file with %1, which NGINX refuses</source>
        <translation>它与 %1 共用一个文件，而 NGINX 拒绝该文件</translation>
    </message>
    <message>
        <source>%1: %2 changes</source>
        <translation>%1：%2 有变化</translation>
    </message>
    <message>
        <source>its answer changes</source>
        <translation>其响应有变化</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>a condition changes</source>
        <translation>有条件发生变化</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1% %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Logins to %1 are checked against Secret %2 in place of %3.</source>
        <translation>%1 的登录将改用 Secret %2 而不是 %3 来验证。</translation>
    </message>
    <message>
        <source>loses its rate limit</source>
        <translation>将失去速率限制</translation>
    </message>
    <message>
        <source>%1 may refuse requests that get through today.</source>
        <translation>%1 可能会拒绝目前能通过的请求。</translation>
    </message>
    <message>
        <source>loses its firewall</source>
        <translation>将失去防火墙</translation>
    </message>
    <message>
        <source>it is tried before a regular expression that used to come first</source>
        <translation>它将先于原本排在前面的某个正则表达式被尝试</translation>
    </message>
    <message>
        <source>%1, TLS passed through</source>
        <translation>%1，TLS 透传</translation>
    </message>
    <message>
        <source>The regular expression %1 of %2 goes, and some of its requests may fail.</source>
        <translation>%2 的正则表达式 %1 将被移除，其部分请求可能失败。</translation>
    </message>
    <message>
        <source>goes to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Gatehouse has found no request to try the regular expression %1 of %2 with.</source>
        <translation>Gatehouse 未找到可用来测试 %2 的正则表达式 %1 的请求。</translation>
    </message>
    <message>
        <source>The regular expression %1 of %2 may take requests from %3 of %4.</source>
        <translation>%2 的正则表达式 %1 可能会抢走 %4 的 %3 的请求。</translation>
    </message>
    <message>
        <source>Requests may move between %1 of %2 and the regular expression %3.</source>
        <translation>请求可能会在 %2 的 %1 与正则表达式 %3 之间转移。</translation>
    </message>
    <message>
        <source>is no longer served</source>
        <translation>不再提供服务</translation>
    </message>
    <message>
        <source>moves from %1 to %2</source>
        <translation>将从 %1 移到 %2</translation>
    </message>
    <message>
        <source>loses its TLS</source>
        <translation>将失去 TLS</translation>
    </message>
    <message>
        <source>starts to speak TLS</source>
        <translation>将开始使用 TLS</translation>
    </message>
    <message>
        <source>fails every TLS handshake</source>
        <translation>的每次 TLS 握手都会失败</translation>
    </message>
    <message>
        <source>%1 may take connections from %2, which has the same port.</source>
        <translation>%1 可能会抢走使用同一端口的 %2 的连接。</translation>
    </message>
    <message>
        <source>a VirtualServer with matches or splits cannot have a dot in its name</source>
        <translation>含有 matches 或 splits 的 VirtualServer 的名称中不能有点</translation>
    </message>
    <message>
        <source>PCRE refuses the condition that %1 (%2)</source>
        <translation>PCRE 拒绝条件“%1”（%2）</translation>
    </message>
    <message>
        <source>the value of a condition is longer than %1 bytes</source>
        <translation>某个条件的值超过 %1 字节</translation>
    </message>
    <message>
        <source>NGINX has no TLS over UDP</source>
        <translation>NGINX 不支持基于 UDP 的 TLS</translation>
    </message>
    <message>
        <source>the upstream %1 has a backup, which the method %2 does not allow</source>
        <translation>upstream %1 设置了 backup，而方法 %2 不允许这样做</translation>
    </message>
    <message>
        <source>the regular expression %1 of %2</source>
        <translation>%2 的正则表达式 %1</translation>
    </message>
    <message>
        <source>the exact path %1 of %2</source>
        <translation>%2 的精确路径 %1</translation>
    </message>
    <message>
        <source>the prefix %1 of %2</source>
        <translation>%2 的前缀 %1</translation>
    </message>
    <message>
        <source>a prefix with ^~ beats regular expressions</source>
        <translation>带 ^~ 的前缀优先于正则表达式</translation>
    </message>
    <message>
        <source>NGINX redirects in a loop, so the answer is 500.</source>
        <translation>NGINX 陷入循环，因此返回 500。</translation>
    </message>
    <message>
        <source>Only NGINX itself may ask for that location, so the answer is 404.</source>
        <translation>只有 NGINX 自身可以请求该 location，因此返回 404。</translation>
    </message>
    <message>
        <source>The action is %1 of %2</source>
        <translation>动作是 %2 的 %1</translation>
    </message>
    <message>
        <source>A split sends %1% of these requests this way.</source>
        <translation>分流将这些请求中的 %1% 发往此处。</translation>
    </message>
    <message>
        <source>%1 replaces %2 with %3 as text, which gives %4.</source>
        <translation>%1 按文本将 %2 替换为 %3，得到 %4。</translation>
    </message>
    <message>
        <source>NGINX refuses %1 at %2 of %3: %4</source>
        <translation>NGINX 因 %3 的 %2 而拒绝 %1：%4</translation>
    </message>
    <message>
        <source>NGINX refuses %1: %2</source>
        <translation>NGINX 拒绝 %1：%2</translation>
    </message>
    <message>
        <source>%1, so NGINX itself answers %2.</source>
        <translation>%1，因此 NGINX 自行返回 %2。</translation>
    </message>
    <message>
        <source>The host %1 is held by %2, of which the snapshot kept no routes.</source>
        <translation>主机 %1 被 %2 占用，而快照未保留其路由。</translation>
    </message>
    <message>
        <source>this NGINX has no stream module</source>
        <translation>此 NGINX 没有 stream 模块</translation>
    </message>
    <message>
        <source>this NGINX has no ssl_preread module</source>
        <translation>此 NGINX 没有 ssl_preread 模块</translation>
    </message>
    <message>
        <source>this NGINX cannot end TLS in a stream</source>
        <translation>此 NGINX 无法在 stream 中终止 TLS</translation>
    </message>
    <message>
        <source>something that is not rendered may keep clients out</source>
        <translation>某些未渲染的内容可能限制客户端访问</translation>
    </message>
    <message>
        <source>only NGINX 1.25.5 and later tell servers on one port apart</source>
        <translation>只有 NGINX 1.25.5 及更高版本能区分同一端口上的多个服务器</translation>
    </message>
    <message>
        <source>%1 is left out, because %2.</source>
        <translation>已省略 %1，因为 %2。</translation>
    </message>
    <message>
        <source>The answer depends on more than Gatehouse can list.</source>
        <translation>影响响应的因素太多，Gatehouse 无法全部列出。</translation>
    </message>
    <message>
        <source>Every arm of the split gives the same answer. This is the first.</source>
        <translation>分流的每个分支都给出相同的响应。这是第一个分支。</translation>
    </message>
    <message>
        <source>The answer is the same whether or not %1.</source>
        <translation>无论“%1”是否成立，响应都相同。</translation>
    </message>
    <message>
        <source>The answer depends on whether %1.</source>
        <translation>响应取决于“%1”是否成立。</translation>
    </message>
    <message>
        <source>the client&apos;s address is among %1</source>
        <translation>客户端地址属于 %1</translation>
    </message>
    <message>
        <source>the client&apos;s address is not among %1</source>
        <translation>客户端地址不属于 %1</translation>
    </message>
    <message>
        <source>%1 answers 403, because %2.</source>
        <translation>%1 返回 403，因为 %2。</translation>
    </message>
    <message>
        <source>%1 lets it in, because %2.</source>
        <translation>%1 放行该请求，因为 %2。</translation>
    </message>
    <message>
        <source>%1 names an argument that no variable can stand for</source>
        <translation>%1 指定了一个无法用变量表示的查询参数</translation>
    </message>
    <message>
        <source>%1 wants an API key in %2 and the request has none, so the answer is 401.</source>
        <translation>%1 要求在 %2 中提供 API 密钥，而请求未携带，因此返回 401。</translation>
    </message>
    <message>
        <source>its API key is wrong</source>
        <translation>请求的 API 密钥有误</translation>
    </message>
    <message>
        <source>Only the controller&apos;s NGINX Plus can check this login, so nobody is let in.</source>
        <translation>只有控制器的 NGINX Plus 能校验此登录，因此不放行任何人。</translation>
    </message>
    <message>
        <source>The keys come from %1.</source>
        <translation>密钥来自 %1。</translation>
    </message>
    <message>
        <source>it has the right credentials</source>
        <translation>请求带有正确的凭据</translation>
    </message>
    <message>
        <source>its credentials are wrong</source>
        <translation>请求的凭据有误</translation>
    </message>
    <message>
        <source>%1, and wrong ones get 401.</source>
        <translation>%1，凭据有误则返回 401。</translation>
    </message>
    <message>
        <source>%1 wants a client certificate, but NGINX checks none over plain HTTP.</source>
        <translation>%1 要求客户端证书，但 NGINX 在明文 HTTP 上不校验证书。</translation>
    </message>
    <message>
        <source>%1 wants a client certificate and the request has none, so the answer is 400.</source>
        <translation>%1 要求客户端证书，而请求未携带，因此返回 400。</translation>
    </message>
    <message>
        <source>This may not be all, because %1.</source>
        <translation>这可能并不完整，因为 %1。</translation>
    </message>
    <message>
        <source>Some requests get 403, because %1.</source>
        <translation>部分请求会得到 403，因为 %1。</translation>
    </message>
    <message>
        <source>The answer is not known, because %1.</source>
        <translation>响应未知，因为 %1。</translation>
    </message>
    <message>
        <source>%1 has the code 499, for which NGINX takes no page</source>
        <translation>%1 含有状态码 499，而 NGINX 不允许为其设置页面</translation>
    </message>
    <message>
        <source>%1 of %2 catches the %3</source>
        <translation>%2 的 %1 拦截了 %3</translation>
    </message>
    <message>
        <source>%1 asks Service %2, for which NGINX has no server, so the answer is 500.</source>
        <translation>%1 询问 Service %2，而 NGINX 没有该 Service 的服务器，因此返回 500。</translation>
    </message>
    <message>
        <source>%1 asks Service %2 whether to let it in.</source>
        <translation>%1 询问 Service %2 是否放行该请求。</translation>
    </message>
    <message>
        <source>Service %1 answers 2xx</source>
        <translation>Service %1 返回 2xx</translation>
    </message>
    <message>
        <source>Service %1 answers %2</source>
        <translation>Service %1 返回 %2</translation>
    </message>
    <message>
        <source>NGINX passes that refusal on.</source>
        <translation>NGINX 将该拒绝转给客户端。</translation>
    </message>
    <message>
        <source>%1 takes every OPTIONS for a preflight</source>
        <translation>%1 将每个 OPTIONS 请求都视为预检请求</translation>
    </message>
    <message>
        <source>the rate %1 must end in r/s or r/m, in lower case</source>
        <translation>速率 %1 必须以小写的 r/s 或 r/m 结尾</translation>
    </message>
    <message>
        <source>tls.redirect is on</source>
        <translation>已启用 tls.redirect</translation>
    </message>
    <message>
        <source>%1 is on and X-Forwarded-Proto is http</source>
        <translation>已启用 %1 且 X-Forwarded-Proto 为 http</translation>
    </message>
    <message>
        <source>The pattern %1 of %2 does not match, so the path stays.</source>
        <translation>%2 的模式 %1 不匹配，因此路径不变。</translation>
    </message>
    <message>
        <source>%1 is a URL, so NGINX redirects there.</source>
        <translation>%1 是 URL，因此 NGINX 重定向到该地址。</translation>
    </message>
    <message>
        <source>%1 replaces the whole path with something that only NGINX can work out.</source>
        <translation>%1 替换整个路径，其结果只有 NGINX 能算出。</translation>
    </message>
    <message>
        <source>%1 leaves no path at all, so the answer is 500.</source>
        <translation>%1 使路径变为空，因此返回 500。</translation>
    </message>
    <message>
        <source>%1 replaces the whole path, which gives %2.</source>
        <translation>%1 替换整个路径，得到 %2。</translation>
    </message>
    <message>
        <source>%1 stands in one list with an externalAuth Policy</source>
        <translation>%1 与一个 externalAuth Policy 位于同一列表中</translation>
    </message>
    <message>
        <source>%1 names a protocol that does not exist</source>
        <translation>%1 指定了不存在的协议</translation>
    </message>
    <message>
        <source>proxied to Service %1 by %2, but clients refuse the certificate</source>
        <translation>由 %2 代理到 Service %1，但客户端会拒绝该证书</translation>
    </message>
    <message>
        <source>proxied to Service %1 by %2</source>
        <translation>由 %2 代理到 Service %1</translation>
    </message>
    <message>
        <source>%1 from NGINX itself</source>
        <translation>NGINX 自行返回 %1</translation>
    </message>
    <message>
        <source>passed through to %1</source>
        <translation>透传到 %1</translation>
    </message>
    <message>
        <source>%1%: %2</source>
        <translation>%1%：%2</translation>
    </message>
    <message>
        <source>NGINX does not read the request, and hands the connection to %1, for Service %2.</source>
        <translation>NGINX 不读取请求，而是将连接交给 %1，发往 Service %2。</translation>
    </message>
    <message>
        <source>It is not known whether port %1 is open, because %2.</source>
        <translation>无法得知端口 %1 是否开放，因为 %2。</translation>
    </message>
    <message>
        <source>Only TLS for the host %1 is served, by %2.</source>
        <translation>主机 %1 只提供 TLS 服务，由 %2 提供。</translation>
    </message>
    <message>
        <source>Nothing serves the host %1.</source>
        <translation>没有任何对象为主机 %1 提供服务。</translation>
    </message>
    <message>
        <source>NGINX answers this method with 405.</source>
        <translation>NGINX 对此方法返回 405。</translation>
    </message>
    <message>
        <source>The request goes to the server %1 of %2.</source>
        <translation>请求发往 %2 的服务器 %1。</translation>
    </message>
    <message>
        <source>%1 has http-snippets, which are not traced.</source>
        <translation>%1 含有 http-snippets，这部分不会被追踪。</translation>
    </message>
    <message>
        <source>No path of this host matches, and for this method the answer is then 405.</source>
        <translation>此主机没有匹配的路径，此时对该方法返回 405。</translation>
    </message>
    <message>
        <source>A snapshot did not keep what these do, so that was not compared: %1.</source>
        <translation>有快照未保留这些对象的行为，因此未作比较：%1。</translation>
    </message>
    <message>
        <source>the snapshot did not keep what %1 objects do (%2)</source>
        <translation>快照未保留 %1 对象的行为（%2）</translation>
    </message>
    <message>
        <source>%1 does not get the host %2, because %3 holds it and %4.</source>
        <translation>%1 未获得主机 %2，因为 %3 占用了该主机，且 %4。</translation>
    </message>
    <message>
        <source>A request for %2 on %3 does not reach %1, because the regular expression %4 of %5 is tried first and matches.</source>
        <translation>对 %3 上 %2 的请求到不了 %1，因为 %5 的正则表达式 %4 先被尝试且匹配成功。</translation>
    </message>
    <message>
        <source>The path %2 of %1 is written as the location %3, which its requests never match.</source>
        <translation>%1 的路径 %2 被写成 location %3，其请求永远不会与之匹配。</translation>
    </message>
    <message>
        <source>%1 blocks every later reload, for all hosts, because NGINX refuses its configuration: %2.</source>
        <translation>%1 阻塞了之后的每次重载，影响所有主机，因为 NGINX 拒绝其配置：%2。</translation>
    </message>
    <message>
        <source>%1 is not applied, because %2.</source>
        <translation>%1 未被应用，因为 %2。</translation>
    </message>
    <message>
        <source>Create the Secret %2 where the controller sees it, or correct the name; a Secret must be in the namespace of the object that names it.</source>
        <translation>请在控制器可见的位置创建 Secret %2，或更正名称；Secret 必须位于引用它的对象所在的命名空间。</translation>
    </message>
    <message>
        <source>%1 answers %4 with 500, because its Policy %2 %3.</source>
        <translation>%1 对%4返回 500，因为其 Policy %2 %3。</translation>
    </message>
    <message>
        <source>Fix the Policy %2, or take it out of the list.</source>
        <translation>请修复 Policy %2，或将其从列表中移除。</translation>
    </message>
    <message>
        <source>%2, because there is no Service %3.</source>
        <translation>%2，因为没有 Service %3。</translation>
    </message>
    <message>
        <source>Create the Service, or correct its name; a name without a namespace means that of %1.</source>
        <translation>请创建该 Service，或更正其名称；不带命名空间的名称指的是 %1 所在的命名空间。</translation>
    </message>
    <message>
        <source>%2, because Service %3 has no port %4; it has %5.</source>
        <translation>%2，因为 Service %3 没有端口 %4；它有 %5。</translation>
    </message>
    <message>
        <source>%2, because Service %3 wants the port &quot;%4&quot; and its pods have %5.</source>
        <translation>%2，因为 Service %3 需要端口“%4”，而其 Pod 有 %5。</translation>
    </message>
    <message>
        <source>%2 of %1 may have other endpoints than shown, because the pods of Service %3 disagree about the port &quot;%4&quot; and the controller asks any one of them.</source>
        <translation>%1 的 %2 的端点可能与显示的不同，因为 Service %3 的各 Pod 对端口“%4”的定义不一致，而控制器只查询其中任意一个。</translation>
    </message>
    <message>
        <source>%2, because Service %3 has no ready endpoint: %4.</source>
        <translation>%2，因为 Service %3 没有就绪端点：%4。</translation>
    </message>
    <message>
        <source>%2, because Service %3 is an ExternalName, which needs %4.</source>
        <translation>%2，因为 Service %3 是 ExternalName，需要 %4。</translation>
    </message>
    <message>
        <source>%2 of %1 asks for port %4, and works only because port %5 of Service %3 has no name.</source>
        <translation>%1 的 %2 请求端口 %4，仅因 Service %3 的端口 %5 没有名称才能工作。</translation>
    </message>
    <message>
        <source>Use port %5 in %1; naming the Service&apos;s port would break the route.</source>
        <translation>请在 %1 中使用端口 %5；为 Service 的端口命名会破坏该路由。</translation>
    </message>
    <message>
        <source>The controller&apos;s last event on %1 is %2 at %3, which does not fit the verdict %4.</source>
        <translation>控制器关于 %1 的最近事件是 %3 的 %2，与判定 %4 不符。</translation>
    </message>
    <message>
        <source>%1 is rejected as a whole, because %2 %3.</source>
        <translation>%1 被整体拒绝，因为 %2 %3。</translation>
    </message>
    <message>
        <source>Correct %2; until then nothing of it is in force.</source>
        <translation>请更正 %2；在此之前，该对象的任何内容都不生效。</translation>
    </message>
    <message>
        <source>%1 has the field %2, which Gatehouse does not know, so what it affects is not judged.</source>
        <translation>%1 含有 Gatehouse 不认识的字段 %2，因此不对其影响的内容作判定。</translation>
    </message>
    <message>
        <source>The field %2 of %1 has no effect, because %3.</source>
        <translation>%1 的字段 %2 不起作用，因为 %3。</translation>
    </message>
    <message>
        <source>Correct that, or remove %2.</source>
        <translation>请更正该问题，或移除 %2。</translation>
    </message>
    <message>
        <source>The controller silently drops %2 of %1, because snippets are off.</source>
        <translation>控制器会静默丢弃 %1 的 %2，因为配置片段未启用。</translation>
    </message>
    <message>
        <source>Use a Policy or a field in its place, or start the controller with -enable-snippets.</source>
        <translation>请改用 Policy 或字段，或用 -enable-snippets 启动控制器。</translation>
    </message>
    <message>
        <source>The status of %1 says %2, which does not fit the verdict %3.</source>
        <translation>%1 的状态是 %2，与判定 %3 不符。</translation>
    </message>
    <message>
        <source>The controller does not rewrite a status when only its warnings change. Otherwise, check that it runs, and that its settings and release are those shown.</source>
        <translation>仅警告有变化时，控制器不会重写状态。若非这种情况，请检查控制器是否在运行，以及其设置和版本是否与显示的一致。</translation>
    </message>
    <message>
        <source>The controller drops a listener of %1, because %2 %3.</source>
        <translation>控制器会丢弃 %1 的一个监听器，因为 %2 %3。</translation>
    </message>
    <message>
        <source>Correct %2; the other listeners stay in force.</source>
        <translation>请更正 %2；其他监听器仍然生效。</translation>
    </message>
    <message>
        <source>%1 does not get its listener %2, because %3, so %4.</source>
        <translation>%1 未获得其监听器 %2，因为 %3，所以%4。</translation>
    </message>
    <message>
        <source>Name a listener of the GlobalConfiguration that has the right protocol, and ssl only for HTTPS.</source>
        <translation>请指定 GlobalConfiguration 中协议正确的监听器，且仅在用于 HTTPS 时启用 ssl。</translation>
    </message>
    <message>
        <source>%1 does not get the listener %2, because %3 holds it and %4.</source>
        <translation>%1 未获得监听器 %2，因为 %3 占用了该监听器，且 %4。</translation>
    </message>
    <message>
        <source>%1 hands %2 to VirtualServerRoute %3, which %4, so those requests go to its other routes or get 404.</source>
        <translation>%1 将 %2 委派给 VirtualServerRoute %3，但后者%4，因此这些请求会转到前者的其他路由或得到 404。</translation>
    </message>
    <message>
        <source>Create or correct VirtualServerRoute %3, or remove the route %2.</source>
        <translation>请创建或更正 VirtualServerRoute %3，或移除路由 %2。</translation>
    </message>
    <message>
        <source>%1 does not take VirtualServerRoute %2 for %3, because %4.</source>
        <translation>%1 未将 VirtualServerRoute %2 用于 %3，因为 %4。</translation>
    </message>
    <message>
        <source>%1 is not served, because %2.</source>
        <translation>%1 未提供服务，因为 %2。</translation>
    </message>
    <message>
        <source>Requests for %2 that no subroute takes go to the route %3 of %1, without the Policies of %2.</source>
        <translation>对 %2 的请求若未被任何子路由处理，会转到 %1 的路由 %3，且不应用 %2 的 Policy。</translation>
    </message>
    <message>
        <source>Give a VirtualServerRoute the subroute %2 itself, or move the Policies to spec.policies.</source>
        <translation>请将 %2 本身添加为某个 VirtualServerRoute 的子路由，或将这些 Policy 移到 spec.policies。</translation>
    </message>
    <message>
        <source>The routeSelector for %2 of %1 finds no VirtualServerRoute, and the controller does not say so.</source>
        <translation>%1 中 %2 的 routeSelector 找不到任何 VirtualServerRoute，而控制器不会报告这一点。</translation>
    </message>
    <message>
        <source>Give a valid VirtualServerRoute the labels %3.</source>
        <translation>请为一个有效的 VirtualServerRoute 添加标签 %3。</translation>
    </message>
    <message>
        <source>The matches or splits for %2 of %1 do not work, because the regular expression %3 of %4 matches their hidden location %5 and takes the request.</source>
        <translation>%1 中 %2 的 matches 或 splits 不起作用，因为 %4 的正则表达式 %3 匹配了它们隐藏的 location %5 并抢走了请求。</translation>
    </message>
    <message>
        <source>Narrow the expression %3, or write it as a prefix.</source>
        <translation>请缩小表达式 %3 的范围，或将其写成前缀。</translation>
    </message>
    <message>
        <source>The rewritePath for %2 of %1 never matches inside matches or splits, so requests get 500.</source>
        <translation>%1 中 %2 的 rewritePath 在 matches 或 splits 内永远不会匹配，因此请求会得到 500。</translation>
    </message>
    <message>
        <source>%2 of %1 is not protected by Policy %3 of %4, because %5.</source>
        <translation>%1 的 %2 不受 %4 的 Policy %3 保护，因为 %5。</translation>
    </message>
    <message>
        <source>%6</source>
        <translation>%6</translation>
    </message>
    <message>
        <source>Policy %2 does not act on %1 as written, because %3.</source>
        <translation>Policy %2 未按所写的方式作用于 %1，因为 %3。</translation>
    </message>
    <message>
        <source>Keep one Policy of each kind in a list, or make them agree.</source>
        <translation>请在一个列表中每种类型只保留一个 Policy，或使它们一致。</translation>
    </message>
    <message>
        <source>%1 serves %2 over plain HTTP, where its Policy %3 checks no client certificate.</source>
        <translation>%1 通过明文 HTTP 为 %2 提供服务，此时其 Policy %3 不校验客户端证书。</translation>
    </message>
    <message>
        <source>Redirect plain HTTP to HTTPS, and give every host TLS.</source>
        <translation>请将明文 HTTP 重定向到 HTTPS，并为每个主机配置 TLS。</translation>
    </message>
    <message>
        <source>%1 answers 500 wherever its Policy %2 applies, because %3.</source>
        <translation>%1 在其 Policy %2 适用之处都返回 500，因为 %3。</translation>
    </message>
    <message>
        <source>Policy %2 of %1 cannot let anybody in, because the controller&apos;s ConfigMap lacks %3.</source>
        <translation>%1 的 Policy %2 无法放行任何人，因为控制器的 ConfigMap 缺少 %3。</translation>
    </message>
    <message>
        <source>Set %3 in the controller&apos;s ConfigMap.</source>
        <translation>请在控制器的 ConfigMap 中设置 %3。</translation>
    </message>
    <message>
        <source>No gRPC client reaches the upstream %2 of %1, because %3.</source>
        <translation>任何 gRPC 客户端都到不了 %1 的 upstream %2，因为 %3。</translation>
    </message>
    <message>
        <source>Give the VirtualServer a TLS Secret, and set http2 in the controller&apos;s ConfigMap.</source>
        <translation>请为 VirtualServer 配置 TLS Secret，并在控制器的 ConfigMap 中设置 http2。</translation>
    </message>
    <message>
        <source>%1 has no HTTPS, because %2.</source>
        <translation>%1 没有 HTTPS，因为 %2。</translation>
    </message>
    <message>
        <source>%1 forwards plain TCP in place of TLS, because %2.</source>
        <translation>%1 转发的是明文 TCP 而不是 TLS，因为 %2。</translation>
    </message>
    <message>
        <source>Give it a valid Secret of the type kubernetes.io/tls.</source>
        <translation>请为它配置类型为 kubernetes.io/tls 的有效 Secret。</translation>
    </message>
    <message>
        <source>%1 gets no connection, because passthrough compares its host %2 as plain text.</source>
        <translation>%1 收不到任何连接，因为透传按纯文本比较其主机 %2。</translation>
    </message>
    <message>
        <source>Write one TransportServer for each name.</source>
        <translation>请为每个名称各写一个 TransportServer。</translation>
    </message>
    <message>
        <source>The controller does not follow Service %2 for %1, because it is named with its namespace. After its pods change, NGINX keeps the old addresses.</source>
        <translation>控制器不会为 %1 跟踪 Service %2，因为引用它时带了命名空间。其 Pod 变化后，NGINX 仍保留旧地址。</translation>
    </message>
    <message>
        <source>Set use-cluster-ip on the upstream, or upgrade the controller to %3.</source>
        <translation>请在 upstream 上设置 use-cluster-ip，或将控制器升级到 %3。</translation>
    </message>
    <message>
        <source>Restart the controller after such a change, or upgrade it to %2.</source>
        <translation>请在此类变更后重启控制器，或将其升级到 %2。</translation>
    </message>
    <message>
        <source>The HTTP-01 challenge for %2 cannot pass %1, because %3.</source>
        <translation>%2 的 HTTP-01 质询无法通过 %1，因为 %3。</translation>
    </message>
    <message>
        <source>%1 can crash the controller, because %2.</source>
        <translation>%1 可能导致控制器崩溃，因为 %2。</translation>
    </message>
    <message>
        <source>The key %2 of ConfigMap %1 does nothing, because %3.</source>
        <translation>ConfigMap %1 的键 %2 不起作用，因为 %3。</translation>
    </message>
    <message>
        <source>cert-manager does not get a certificate for Secret %1 from %3: %4</source>
        <translation>cert-manager 未能从 %3 获得 Secret %1 的证书：%4</translation>
    </message>
    <message>
        <source>Remove that cause. cert-manager then tries again for Certificate %2 by itself, or at once after cmctl renew.</source>
        <translation>请排除该原因。之后 cert-manager 会自行为 Certificate %2 重试，或在执行 cmctl renew 后立即重试。</translation>
    </message>
    <message>
        <source>Secret %1 lacks the certificate of its issuer %2, so clients that do not have it refuse the host.</source>
        <translation>Secret %1 缺少其颁发者 %2 的证书，因此没有该证书的客户端会拒绝此主机。</translation>
    </message>
    <message>
        <source>Append the intermediate certificates to tls.crt. A private root that signs directly and that all clients trust needs none.</source>
        <translation>请将中间证书追加到 tls.crt。如果由所有客户端都信任的私有根证书直接签发，则无需中间证书。</translation>
    </message>
    <message>
        <source>the header %1</source>
        <translation>请求头 %1</translation>
    </message>
    <message>
        <source>the cookie %1</source>
        <translation>Cookie %1</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>查询参数 %1</translation>
    </message>
    <message>
        <source>%1 does not match %2</source>
        <translation>%1 不匹配 %2</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 匹配 %2</translation>
    </message>
    <message>
        <source>%1 is not &quot;%2&quot;</source>
        <translation>%1 不是“%2”</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;</source>
        <translation>%1 是“%2”</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>如果 %1</translation>
    </message>
    <message numerus="yes">
        <source>NGINX passes connections to %n ready endpoint(s) of Service %1.</source>
        <translation>
            <numerusform>NGINX 将连接转发到 Service %1 的 %n 个就绪端点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its method, if not GET.</source>
        <translation>请求的方法（如果不是 GET）。</translation>
    </message>
    <message>
        <source>The address that it comes from.</source>
        <translation>请求的来源地址。</translation>
    </message>
    <message>
        <source>Check first: %1</source>
        <translation>请先检查：%1</translation>
    </message>
    <message>
        <source>an endpoint of Service %1 has no conditions.ready</source>
        <translation>Service %1 的某个端点没有 conditions.ready</translation>
    </message>
    <message>
        <source>GlobalConfiguration %1 is rejected</source>
        <translation>GlobalConfiguration %1 被拒绝</translation>
    </message>
    <message>
        <source>has a value that needs release %1</source>
        <translation>的值需要版本 %1</translation>
    </message>
    <message>
        <source>a host name in lower case, or a wildcard such as *.example.com</source>
        <translation>小写的主机名，或 *.example.com 这样的通配符</translation>
    </message>
    <message>
        <source>This release drops a cert-manager solver whose host has no VirtualServer.</source>
        <translation>如果 cert-manager 求解器的主机没有 VirtualServer，此版本会丢弃该求解器。</translation>
    </message>
    <message>
        <source>%1 has no defaultBackend to show the page</source>
        <translation>%1 没有可显示该页面的 defaultBackend</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>以 %1 开头</translation>
    </message>
    <message>
        <source>a path is empty</source>
        <translation>某个路径为空</translation>
    </message>
    <message>
        <source>is the second rate limit with a default for its condition</source>
        <translation>是其条件下第二个设置了 default 的速率限制</translation>
    </message>
    <message>
        <source>it %1, and this release serves the Ingress without it</source>
        <translation>它%1，而此版本会在没有它的情况下为该 Ingress 提供服务</translation>
    </message>
    <message>
        <source>checks client certificates, which only a whole host can do</source>
        <translation>校验客户端证书，而这只能针对整个主机进行</translation>
    </message>
    <message>
        <source>sets HSTS, which only a whole host can do</source>
        <translation>设置了 HSTS，而这只能针对整个主机进行</translation>
    </message>
    <message>
        <source>sets HSTS without behindProxy, and the host has no TLS</source>
        <translation>设置了 HSTS 但未设置 behindProxy，而主机没有 TLS</translation>
    </message>
    <message>
        <source>is an oidc Policy other than %1, and a host can have only one</source>
        <translation>是不同于 %1 的另一个 oidc Policy，而一个主机只能有一个</translation>
    </message>
    <message>
        <source>before %1, NGINX refuses Policy %2 if a second Ingress uses it</source>
        <translation>在 %1 之前，如果有第二个 Ingress 使用 Policy %2，NGINX 会拒绝它</translation>
    </message>
    <message>
        <source>must have the field header or query</source>
        <translation>必须包含 header 或 query 字段</translation>
    </message>
    <message>
        <source>openid, perhaps with %1, joined by +</source>
        <translation>openid，可附加 %1，以 + 连接</translation>
    </message>
    <message>
        <source>must be a status code, or the word &quot;any&quot; on its own</source>
        <translation>必须是状态码，或单独使用的“any”一词</translation>
    </message>
    <message>
        <source>Remove it; it may be a key of ingress-nginx.</source>
        <translation>请移除它；它可能是 ingress-nginx 的键。</translation>
    </message>
    <message>
        <source>is ignored from %1 on</source>
        <translation>从 %1 起会被忽略</translation>
    </message>
    <message>
        <source>is ignored before %1</source>
        <translation>在 %1 之前会被忽略</translation>
    </message>
    <message>
        <source>Ingresses need a class, are validated and compete for their hosts, and endpoints come from EndpointSlices</source>
        <translation>Ingress 需要指定类、会被验证并相互争用主机，且端点来自 EndpointSlice</translation>
    </message>
    <message>
        <source>pods that are not ready get requests too</source>
        <translation>未就绪的 Pod 也会收到请求</translation>
    </message>
    <message>
        <source>Write it as variables in braces only, such as ${binary_remote_addr}.</source>
        <translation>请只用带花括号的变量来书写，例如 ${binary_remote_addr}。</translation>
    </message>
    <message>
        <source>no path of the type Exact matches, those of cert-manager&apos;s solvers included</source>
        <translation>所有 Exact 类型的路径都无法匹配，包括 cert-manager 求解器的路径</translation>
    </message>
    <message>
        <source>with -enable-cert-manager, a solver Ingress is served only as a part of a VirtualServer</source>
        <translation>使用 -enable-cert-manager 时，求解器 Ingress 只作为 VirtualServer 的一部分提供服务</translation>
    </message>
    <message>
        <source>The controller needs the right to list and watch EndpointSlices, and hand-made Endpoints must be mirrored into them.</source>
        <translation>控制器需要对 EndpointSlice 的 list 和 watch 权限，且手动创建的 Endpoints 必须镜像到其中。</translation>
    </message>
    <message>
        <source>an endpoint without conditions.ready crashes the controller</source>
        <translation>没有 conditions.ready 的端点会使控制器崩溃</translation>
    </message>
    <message>
        <source>Give every endpoint of a hand-made EndpointSlice conditions.ready.</source>
        <translation>请为手动创建的 EndpointSlice 的每个端点设置 conditions.ready。</translation>
    </message>
    <message>
        <source>a path of the type ImplementationSpecific may be empty</source>
        <translation>ImplementationSpecific 类型的路径可以为空</translation>
    </message>
    <message>
        <source>Write the path as /.</source>
        <translation>请将路径写为 /。</translation>
    </message>
    <message>
        <source>The chart renames the workload and its Service, so the load balancer&apos;s address may change. From 3.1.1 on, serviceNameOverride keeps the Service.</source>
        <translation>Chart 会重命名工作负载及其 Service，因此负载均衡器的地址可能改变。从 3.1.1 起，可用 serviceNameOverride 保留该 Service。</translation>
    </message>
    <message>
        <source>The chart and the manifests no longer bring a default certificate. Without one of your own, HTTPS to an unknown host fails its handshake in place of a 404.</source>
        <translation>Chart 和清单不再附带默认证书。如果没有自己的默认证书，对未知主机的 HTTPS 请求会握手失败，而不是返回 404。</translation>
    </message>
    <message>
        <source>an oidc Policy may ask for any scope beside openid</source>
        <translation>oidc Policy 除 openid 外还可以请求任意 scope</translation>
    </message>
    <message>
        <source>a percent sign in the path of an Ingress is garbled, so that the path never matches</source>
        <translation>Ingress 路径中的百分号会被破坏，导致该路径永远无法匹配</translation>
    </message>
    <message>
        <source>Write the path without percent-encoding.</source>
        <translation>请不要在路径中使用百分号编码。</translation>
    </message>
    <message>
        <source>a listener may have the protocol HTTP</source>
        <translation>监听器可以使用 HTTP 协议</translation>
    </message>
    <message>
        <source>a jwt Policy with jwksURI needs keyCache</source>
        <translation>带有 jwksURI 的 jwt Policy 需要 keyCache</translation>
    </message>
    <message>
        <source>Give the Policy a keyCache, such as 1h.</source>
        <translation>请为该 Policy 设置 keyCache，例如 1h。</translation>
    </message>
    <message>
        <source>In the chart&apos;s values, controller.ingressClass becomes a map with name and create.</source>
        <translation>在 Chart 的 values 中，controller.ingressClass 变为包含 name 和 create 的映射。</translation>
    </message>
    <message>
        <source>The leader is elected by a Lease alone, so the controller needs the right to write Leases.</source>
        <translation>领导者仅通过 Lease 选举，因此控制器需要写入 Lease 的权限。</translation>
    </message>
    <message>
        <source>the regular expression of a path may have look-arounds and back-references</source>
        <translation>路径的正则表达式可以包含环视断言和反向引用</translation>
    </message>
    <message>
        <source>Write the expression without them.</source>
        <translation>请改写表达式，不要使用它们。</translation>
    </message>
    <message>
        <source>TransportServers and GlobalConfigurations are read as k8s.nginx.org/v1</source>
        <translation>TransportServer 和 GlobalConfiguration 按 k8s.nginx.org/v1 读取</translation>
    </message>
    <message>
        <source>a split may have the weights 0 and 100</source>
        <translation>分流项的权重可以是 0 和 100</translation>
    </message>
    <message>
        <source>Replace such a split by a plain action.</source>
        <translation>请将这样的分流替换为普通动作。</translation>
    </message>
    <message>
        <source>certificates are loaded at each handshake, and a changed CA Secret waits for the next reload</source>
        <translation>证书在每次握手时加载，而更改后的 CA Secret 要到下次重载才生效</translation>
    </message>
    <message>
        <source>Replace it by -enable-oidc if you have oidc Policies, which it turned on. Otherwise remove it.</source>
        <translation>如果有 oidc Policy（此前由它启用），请将它替换为 -enable-oidc；否则请移除它。</translation>
    </message>
    <message>
        <source>under a prefix, a VirtualServerRoute with a regular expression or an exact path is not attached</source>
        <translation>在前缀之下，带有正则表达式或精确路径的 VirtualServerRoute 不会被挂接</translation>
    </message>
    <message>
        <source>Move that subroute into a VirtualServerRoute of its own, under a route with the same path.</source>
        <translation>请将该子路由移到单独的 VirtualServerRoute 中，并置于路径相同的路由之下。</translation>
    </message>
    <message>
        <source>nginx.org/use-cluster-ip passes to the DNS name of the Service, and takes no named port</source>
        <translation>nginx.org/use-cluster-ip 会转发到 Service 的 DNS 名称，且不接受命名端口</translation>
    </message>
    <message>
        <source>Refer to the port by its number.</source>
        <translation>请用端口号引用该端口。</translation>
    </message>
    <message>
        <source>keepalive-timeout is 75s by default in place of 65s, and keepalive-requests 1000 in place of 100</source>
        <translation>keepalive-timeout 默认为 75s 而不是 65s，keepalive-requests 默认为 1000 而不是 100</translation>
    </message>
    <message>
        <source>Set both keys in the controller&apos;s ConfigMap.</source>
        <translation>请在控制器的 ConfigMap 中设置这两个键。</translation>
    </message>
    <message>
        <source>a bad listener is dropped alone, and not with the whole GlobalConfiguration</source>
        <translation>有误的监听器会被单独丢弃，而不会连带整个 GlobalConfiguration</translation>
    </message>
    <message>
        <source>Correct or remove the bad listener.</source>
        <translation>请更正或移除有误的监听器。</translation>
    </message>
    <message>
        <source>a UDP listener may have the port of an HTTP listener</source>
        <translation>UDP 监听器可以与 HTTP 监听器使用同一端口</translation>
    </message>
    <message>
        <source>The chart names the leader&apos;s Lease after the Helm release, so old and new pods each have a leader for a while.</source>
        <translation>Chart 以 Helm release 的名称为领导者的 Lease 命名，因此新旧 Pod 会在一段时间内各有一个领导者。</translation>
    </message>
    <message>
        <source>k8s.nginx.org/v1alpha1 is no longer served</source>
        <translation>不再提供 k8s.nginx.org/v1alpha1</translation>
    </message>
    <message>
        <source>Under a release from 3.4 to 3.7, apply these objects again as k8s.nginx.org/v1.</source>
        <translation>请在 3.4 至 3.7 的某个版本下，以 k8s.nginx.org/v1 重新应用这些对象。</translation>
    </message>
    <message>
        <source>TransportServers with TLS may have a host, and so share a listener</source>
        <translation>带 TLS 的 TransportServer 可以有主机，从而共用一个监听器</translation>
    </message>
    <message>
        <source>the tls of a TransportServer passes validation without a secret</source>
        <translation>TransportServer 的 tls 没有 secret 也能通过验证</translation>
    </message>
    <message>
        <source>Name a Secret in spec.tls, or remove spec.tls.</source>
        <translation>请在 spec.tls 中指定 Secret，或移除 spec.tls。</translation>
    </message>
    <message>
        <source>a TransportServer whose tls has no secret crashes the controller</source>
        <translation>tls 中没有 secret 的 TransportServer 会使控制器崩溃</translation>
    </message>
    <message>
        <source>NGINX Plus needs a licence</source>
        <translation>NGINX Plus 需要许可证</translation>
    </message>
    <message>
        <source>Create a Secret of the type nginx.com/license and a ConfigMap that names it in license-token-secret-name. Add -mgmt-configmap together with the new image.</source>
        <translation>请创建类型为 nginx.com/license 的 Secret，以及在 license-token-secret-name 中指定它的 ConfigMap。请在换用新镜像的同时添加 -mgmt-configmap。</translation>
    </message>
    <message>
        <source>In the chart&apos;s values, controller.logLevel must be a word such as info, and no longer a number.</source>
        <translation>在 Chart 的 values 中，controller.logLevel 必须是 info 这样的单词，而不再是数字。</translation>
    </message>
    <message>
        <source>Policies, TransportServers and GlobalConfigurations that are stored as v1alpha1 may be deleted by this upgrade, and the new CRDs are refused while their status.storedVersions lists v1alpha1. Apply those objects as v1 first.</source>
        <translation>以 v1alpha1 存储的 Policy、TransportServer 和 GlobalConfiguration 可能会被此次升级删除；只要 CRD 的 status.storedVersions 中还列有 v1alpha1，新的 CRD 就会被拒绝。请先以 v1 应用这些对象。</translation>
    </message>
    <message>
        <source>Remove it now; once the upgrade is done, -log-level sets the level.</source>
        <translation>请现在移除它；升级完成后，由 -log-level 设置级别。</translation>
    </message>
    <message>
        <source>the key of a rate limit may use the claims of a JWT</source>
        <translation>速率限制的键可以使用 JWT 的声明</translation>
    </message>
    <message>
        <source>NGINX has no OpenTracing module, and refuses its directives</source>
        <translation>NGINX 没有 OpenTracing 模块，并会拒绝其指令</translation>
    </message>
    <message>
        <source>Remove the opentracing directives.</source>
        <translation>请移除 opentracing 指令。</translation>
    </message>
    <message>
        <source>Remove the key until the upgrade is done, and never keep it beside a zone_sync stream snippet.</source>
        <translation>请在升级完成前先移除该键，且切勿让它与含 zone_sync 的 stream 片段并存。</translation>
    </message>
    <message>
        <source>Remove them; from 5.1 on, the otel- keys turn tracing on.</source>
        <translation>请移除它们；从 5.1 起，由以 otel- 开头的键启用链路追踪。</translation>
    </message>
    <message>
        <source>the key of a rate limit may use the request&apos;s method and the API key&apos;s client</source>
        <translation>速率限制的键可以使用请求的方法和 API 密钥所属的客户端</translation>
    </message>
    <message>
        <source>an upstream may name a Service of another namespace</source>
        <translation>upstream 可以指定其他命名空间的 Service</translation>
    </message>
    <message>
        <source>Hand the path to a VirtualServerRoute in that namespace.</source>
        <translation>请将该路径交给那个命名空间中的 VirtualServerRoute。</translation>
    </message>
    <message>
        <source>oidc.conf becomes a template, so a copy of your own is no longer used.</source>
        <translation>oidc.conf 变为模板，因此您自己的副本不再被使用。</translation>
    </message>
    <message>
        <source>nginx.org/rewrite-target may hold no spaces or special characters</source>
        <translation>nginx.org/rewrite-target 不能包含空格或特殊字符</translation>
    </message>
    <message>
        <source>Take those characters out of the target.</source>
        <translation>请从目标中移除这些字符。</translation>
    </message>
    <message>
        <source>ingress.kubernetes.io/ssl-redirect draws a warning, and still acts</source>
        <translation>ingress.kubernetes.io/ssl-redirect 会引发警告，但仍然生效</translation>
    </message>
    <message>
        <source>Add nginx.org/ssl-redirect with the same value, and remove the old annotation after the upgrade.</source>
        <translation>请添加值相同的 nginx.org/ssl-redirect，并在升级后移除旧注解。</translation>
    </message>
    <message>
        <source>sessionCookie works without NGINX Plus</source>
        <translation>sessionCookie 无需 NGINX Plus 即可使用</translation>
    </message>
    <message>
        <source>a VirtualServerRoute or a subroute that comes twice is dropped with a warning, and no longer breaks the reload</source>
        <translation>重复出现的 VirtualServerRoute 或子路由会被丢弃并引发警告，不再导致重载失败</translation>
    </message>
    <message>
        <source>Hand each path to one VirtualServerRoute, once.</source>
        <translation>请将每个路径只交给一个 VirtualServerRoute，且只交一次。</translation>
    </message>
    <message>
        <source>an Ingress whose Policy is missing or invalid answers 500, and is no longer served without it</source>
        <translation>Policy 缺失或无效的 Ingress 会返回 500，不再在没有该 Policy 的情况下提供服务</translation>
    </message>
    <message>
        <source>Create or correct the Policy, or take it out of the annotation.</source>
        <translation>请创建或更正该 Policy，或将其从注解中移除。</translation>
    </message>
    <message>
        <source>an Ingress with a Policy of a kind that it cannot use answers 500</source>
        <translation>如果 Ingress 带有它无法使用的类型的 Policy，则返回 500</translation>
    </message>
    <message>
        <source>Take that Policy out of the annotation.</source>
        <translation>请将该 Policy 从注解中移除。</translation>
    </message>
    <message>
        <source>the oidc Policy of a route guards that route only, and not all that follow it</source>
        <translation>路由的 oidc Policy 只保护该路由，而不保护其后的所有路由</translation>
    </message>
    <message>
        <source>Name the Policy on each route that needs it, or in spec.policies.</source>
        <translation>请在每条需要它的路由上或在 spec.policies 中指定该 Policy。</translation>
    </message>
    <message>
        <source>nginx.org/limit-req-key may hold no variable without braces</source>
        <translation>nginx.org/limit-req-key 不能包含不带花括号的变量</translation>
    </message>
    <message>
        <source>maxConns and match.send of a TransportServer are validated</source>
        <translation>TransportServer 的 maxConns 和 match.send 会被验证</translation>
    </message>
    <message>
        <source>Correct the value.</source>
        <translation>请更正该值。</translation>
    </message>
    <message>
        <source>nginx.org/limit-req-key may hold nothing but variables</source>
        <translation>nginx.org/limit-req-key 只能包含变量</translation>
    </message>
    <message>
        <source>a path or rewrite target that starts with // or has a segment .. is rejected</source>
        <translation>以 // 开头或含有 .. 段的路径或重写目标会被拒绝</translation>
    </message>
    <message>
        <source>Remove or correct that path; NGINX never matches a request with it.</source>
        <translation>请移除或更正该路径；NGINX 永远不会用它匹配到请求。</translation>
    </message>
    <message>
        <source>the quotes in nginx.org/proxy-set-headers must be escaped</source>
        <translation>nginx.org/proxy-set-headers 中的引号必须转义</translation>
    </message>
    <message>
        <source>Write a backslash before each quote.</source>
        <translation>请在每个引号前加上反斜杠。</translation>
    </message>
    <message>
        <source>Ingresses can use externalAuth, ingressMTLS, egressMTLS and waf Policies</source>
        <translation>Ingress 可以使用 externalAuth、ingressMTLS、egressMTLS 和 waf Policy</translation>
    </message>
    <message>
        <source>only the health path itself answers the health check, and no path below it</source>
        <translation>只有健康检查路径本身响应健康检查，其下的路径不会响应</translation>
    </message>
    <message>
        <source>Have the load balancer ask for exactly that path.</source>
        <translation>请让负载均衡器准确地请求该路径。</translation>
    </message>
    <message>
        <source>a route may start with ^~, and spaces after a modifier do not count</source>
        <translation>路由可以以 ^~ 开头，且修饰符后的空格会被忽略</translation>
    </message>
    <message>
        <source>several regular expressions may lead to one VirtualServerRoute</source>
        <translation>多个正则表达式可以指向同一个 VirtualServerRoute</translation>
    </message>
    <message>
        <source>Give each expression a VirtualServerRoute of its own.</source>
        <translation>请为每个表达式分配单独的 VirtualServerRoute。</translation>
    </message>
    <message>
        <source>the paths of one VirtualServerRoute must all have the same kind of modifier</source>
        <translation>同一个 VirtualServerRoute 的所有路径必须使用同类修饰符</translation>
    </message>
    <message>
        <source>Split it into one VirtualServerRoute for each kind.</source>
        <translation>请将它拆分为每类一个 VirtualServerRoute。</translation>
    </message>
    <message>
        <source>the header lists of a cors Policy may hold *</source>
        <translation>cors Policy 的 HTTP 头列表可以包含 *</translation>
    </message>
    <message>
        <source>List the headers by name.</source>
        <translation>请按名称列出这些 HTTP 头。</translation>
    </message>
    <message>
        <source>a backslash in the header values of a VirtualServer is sent as it is</source>
        <translation>VirtualServer 的 HTTP 头值中的反斜杠会原样发送</translation>
    </message>
    <message>
        <source>nginx.com/jwt-login-url may hold no variables or special characters</source>
        <translation>nginx.com/jwt-login-url 不能包含变量或特殊字符</translation>
    </message>
    <message>
        <source>Write a plain URL.</source>
        <translation>请填写普通的 URL。</translation>
    </message>
    <message>
        <source>a firewall&apos;s log destination must be valid as a whole</source>
        <translation>防火墙的日志目标必须整体有效</translation>
    </message>
    <message>
        <source>several Ingresses can use one externalAuth Policy</source>
        <translation>多个 Ingress 可以使用同一个 externalAuth Policy</translation>
    </message>
    <message>
        <source>Give each Ingress a Policy of its own.</source>
        <translation>请为每个 Ingress 分配单独的 Policy。</translation>
    </message>
    <message>
        <source>the headers of a return action may hold no variables</source>
        <translation>return 动作的 HTTP 头不能包含变量</translation>
    </message>
    <message>
        <source>Take the variables out of those headers.</source>
        <translation>请从这些 HTTP 头中移除变量。</translation>
    </message>
    <message>
        <source>/root and /var are forbidden only as the first segment of a path</source>
        <translation>/root 和 /var 仅在作为路径的第一段时被禁止</translation>
    </message>
    <message>
        <source>Delete an Ingress that should not start to be served.</source>
        <translation>如果某个 Ingress 不应开始提供服务，请删除它。</translation>
    </message>
    <message>
        <source>the paths of Ingresses are written in quotes</source>
        <translation>Ingress 的路径会写在引号中</translation>
    </message>
    <message>
        <source>Go to 5.6.1 or later, or use the pathType Prefix.</source>
        <translation>请改用 5.6.1 或更高版本，或使用 pathType Prefix。</translation>
    </message>
    <message>
        <source>the Services that upstreams name in other namespaces are followed</source>
        <translation>upstream 所指定的其他命名空间中的 Service 会被跟踪</translation>
    </message>
    <message>
        <source>a changed CA Secret reloads NGINX</source>
        <translation>更改 CA Secret 会重载 NGINX</translation>
    </message>
    <message>
        <source>the sign-in page of an externalAuth Policy answers with its own status in place of 401</source>
        <translation>externalAuth Policy 的登录页返回自己的状态码，而不是 401</translation>
    </message>
    <message>
        <source>the CertificateRequest says &quot;%1&quot;.</source>
        <translation>CertificateRequest 报告“%1”。</translation>
    </message>
    <message>
        <source>the Certificate says &quot;%1&quot;.</source>
        <translation>Certificate 报告“%1”。</translation>
    </message>
    <message>
        <source>issuing has begun, and no cause can be read.</source>
        <translation>签发已开始，但读取不到原因。</translation>
    </message>
    <message>
        <source>issuing has not begun, so cert-manager may not be running.</source>
        <translation>签发尚未开始，因此 cert-manager 可能没有在运行。</translation>
    </message>
    <message>
        <source>neither its image nor its labels name a release</source>
        <translation>其镜像和标签都未指明版本</translation>
    </message>
    <message>
        <source>Gatehouse has no rules for its release %1</source>
        <translation>Gatehouse 没有其版本 %1 的规则</translation>
    </message>
    <message>
        <source>The rules of a release such as 3.7, of 5.5.4 (current) or of early 2019 (legacy).</source>
        <translation>使用某个版本（如 3.7）、5.5.4（current）或 2019 年初（legacy）的规则。</translation>
    </message>
    <message>
        <source>The GlobalConfiguration with the controller&apos;s further listeners.</source>
        <translation>定义控制器其他监听器的 GlobalConfiguration。</translation>
    </message>
    <message>
        <source>The controller is judged as release %1, because %2.</source>
        <translation>控制器按版本 %1 评判，因为 %2。</translation>
    </message>
    <message>
        <source>that listener&apos;s protocol is %1</source>
        <translation>该监听器的协议是 %1</translation>
    </message>
    <message>
        <source>its subroute %1 does not start with that path</source>
        <translation>其子路由 %1 不以该路径开头</translation>
    </message>
    <message>
        <source>the route %1 has it already</source>
        <translation>路由 %1 已在使用它</translation>
    </message>
    <message>
        <source>that listener lacks ssl</source>
        <translation>该监听器未启用 ssl</translation>
    </message>
    <message>
        <source>that listener has ssl</source>
        <translation>该监听器启用了 ssl</translation>
    </message>
    <message>
        <source>%1 passes validation, and then has no action</source>
        <translation>%1 能通过验证，之后却没有任何动作</translation>
    </message>
    <message>
        <source>Give %1 a route with &quot;route: %2&quot;.</source>
        <translation>请为 %1 添加一条带有“route: %2”的路由。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 rejects it, because %2</source>
        <translation>%1 会拒绝它，因为 %2</translation>
    </message>
    <message>
        <source>The controller&apos;s release is only assumed, and matters to %1: %2. Name it with --rules.</source>
        <translation>控制器的版本只是假定的，而它对 %1 有影响：%2。请用 --rules 指定版本。</translation>
    </message>
    <message>
        <source>Release %1 has no flag -%2, which stops the new pods at their start.</source>
        <translation>版本 %1 没有参数 -%2，这会使新 Pod 在启动时退出。</translation>
    </message>
    <message>
        <source>The controller goes from the image %1 to %2, and Gatehouse cannot tell all that differs between them.</source>
        <translation>控制器的镜像从 %1 变为 %2，而 Gatehouse 无法判断两者之间的全部差异。</translation>
    </message>
    <message>
        <source>gets a looser or different rate limit</source>
        <translation>将改用更宽松或不同的速率限制</translation>
    </message>
    <message>
        <source>%1 of %2 answers 500 today, and will be served without Policy %3.</source>
        <translation>%2 的 %1 目前返回 500，之后将在没有 Policy %3 的情况下提供服务。</translation>
    </message>
    <message>
        <source>With matches or splits, %1 is no longer redirected to %2.</source>
        <translation>使用 matches 或 splits 后，%1 不再重定向到 %2。</translation>
    </message>
    <message>
        <source>The snapshot did not keep a value in the conditions for %1, so they were not compared.</source>
        <translation>快照未保留 %1 的条件中的某个值，因此未比较这些条件。</translation>
    </message>
    <message>
        <source>loses a protection</source>
        <translation>将失去一项保护</translation>
    </message>
    <message>
        <source>%1 of %2 redirects in place of its own answer.</source>
        <translation>%2 的 %1 将进行重定向，而不是返回自己的响应。</translation>
    </message>
    <message>
        <source>%1 of %2 passes on requests that it redirects today.</source>
        <translation>%2 的 %1 将转发目前被它重定向的请求。</translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the annotation(s) %1</source>
        <translation>
            <numerusform>控制器会读取注解 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the field(s) %1</source>
        <translation>
            <numerusform>控制器会读取字段 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>there is the flag %1</source>
        <translation>有参数 %1</translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the ConfigMap key(s) %1</source>
        <translation>
            <numerusform>控制器会读取 ConfigMap 键 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The flag %2 comes only with %1</source>
        <translation>参数 %2 从 %1 起才有</translation>
    </message>
    <message>
        <source>%1 removes the flag %2</source>
        <translation>%1 移除了参数 %2</translation>
    </message>
    <message>
        <source>From %1 on: %2</source>
        <translation>从 %1 起：%2</translation>
    </message>
    <message>
        <source>Only before %1: %2</source>
        <translation>仅在 %1 之前：%2</translation>
    </message>
    <message>
        <source>Before %1: %2</source>
        <translation>在 %1 之前：%2</translation>
    </message>
    <message>
        <source>Only from %1 on: %2</source>
        <translation>仅从 %1 起：%2</translation>
    </message>
    <message>
        <source>The controller goes from release %1 to %2.</source>
        <translation>控制器的版本从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The controller is judged as release %1 already.</source>
        <translation>控制器已按版本 %1 评判。</translation>
    </message>
    <message>
        <source>Remove %1 now, which changes nothing, and add it again when you have checked it.</source>
        <translation>请现在移除 %1（这不会带来任何变化），检查之后再重新添加。</translation>
    </message>
    <message>
        <source>%1 of %2 loses a protection.</source>
        <translation>%2 的 %1 将失去一项保护。</translation>
    </message>
    <message>
        <source>%1 starts to be served.</source>
        <translation>%1 将开始提供服务。</translation>
    </message>
    <message>
        <source>%1 is no longer served.</source>
        <translation>%1 不再提供服务。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>An unknown flag stops the new pods of %1 at their start.</source>
        <translation>未知参数会使 %1 的新 Pod 在启动时退出。</translation>
    </message>
    <message>
        <source>Remove %1 first.</source>
        <translation>请先移除 %1。</translation>
    </message>
    <message>
        <source>It clashes with the zone_sync in stream-snippets.</source>
        <translation>它与 stream-snippets 中的 zone_sync 冲突。</translation>
    </message>
    <message>
        <source>%1 has such a directive.</source>
        <translation>%1 含有这样的指令。</translation>
    </message>
    <message>
        <source>Earlier releases ask for v1alpha1, which today&apos;s CRDs no longer serve.</source>
        <translation>更早的版本会请求 v1alpha1，而当前的 CRD 已不再提供它。</translation>
    </message>
    <message>
        <source>Apply the CRDs of a release from 3.4 to 3.7 first; they serve both versions.</source>
        <translation>请先应用 3.4 至 3.7 中某个版本的 CRD；它们同时提供这两个 API 版本。</translation>
    </message>
    <message>
        <source>The new pods of %1 do not start without -mgmt-configmap.</source>
        <translation>没有 -mgmt-configmap，%1 的新 Pod 无法启动。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>The namespace %1 has no Secret of the type nginx.com/license.</source>
        <translation>命名空间 %1 中没有类型为 nginx.com/license 的 Secret。</translation>
    </message>
    <message>
        <source>The cluster&apos;s CRDs are too old: they serve only v1alpha1.</source>
        <translation>集群的 CRD 过旧：它们只提供 v1alpha1。</translation>
    </message>
    <message>
        <source>From %1 on, the controller demands Kubernetes %2, and the cluster runs %3.</source>
        <translation>从 %1 起，控制器要求 Kubernetes %2，而集群运行的是 %3。</translation>
    </message>
    <message>
        <source>Upgrade Kubernetes first.</source>
        <translation>请先升级 Kubernetes。</translation>
    </message>
    <message>
        <source>Avoid %1, where %2. Go to %3 or later.</source>
        <translation>请避免使用 %1，在该版本中%2。请改用 %3 或更高版本。</translation>
    </message>
    <message>
        <source>Go to %1 first, and there apply all Policies, TransportServers and GlobalConfigurations as v1.</source>
        <translation>请先改用 %1，并在该版本下以 v1 应用所有 Policy、TransportServer 和 GlobalConfiguration。</translation>
    </message>
    <message>
        <source>Read the release notes of %1: Gatehouse does not know what it changes.</source>
        <translation>请阅读 %1 的发行说明：Gatehouse 不知道它有哪些变化。</translation>
    </message>
    <message>
        <source>The long-term line exists only with NGINX Plus, which needs a licence.</source>
        <translation>长期支持系列仅随 NGINX Plus 提供，而 NGINX Plus 需要许可证。</translation>
    </message>
    <message>
        <source>No controller was found, so its flags were not seen. One that %1 lacks stops the new pods.</source>
        <translation>未找到控制器，因此看不到其参数。只要有一个参数是 %1 所没有的，新 Pod 就会退出。</translation>
    </message>
    <message>
        <source>The snapshot did not keep all flags of the controller. One that %1 lacks stops the new pods.</source>
        <translation>快照未保留控制器的全部参数。只要有一个参数是 %1 所没有的，新 Pod 就会退出。</translation>
    </message>
    <message>
        <source>The CRDs must be at least those of %1. Helm does not upgrade them.</source>
        <translation>CRD 至少必须是 %1 的版本。Helm 不会升级它们。</translation>
    </message>
    <message>
        <source>Kubernetes must be %1 or later.</source>
        <translation>Kubernetes 必须是 %1 或更高版本。</translation>
    </message>
    <message>
        <source>NGINX Plus needs a valid licence, and must be able to report its usage.</source>
        <translation>NGINX Plus 需要有效的许可证，且必须能够上报其使用情况。</translation>
    </message>
    <message>
        <source>A custom template is written for one release. Make it again from that of %1.</source>
        <translation>自定义模板是针对某一个版本编写的。请基于 %1 的模板重新制作。</translation>
    </message>
    <message>
        <source>This downgrades past %1. The note for that release: %2</source>
        <translation>这会回退到 %1 之前，关于该版本的说明是：%2</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 为负数</translation>
    </message>
    <message>
        <source>Match %1 takes it (%2).</source>
        <translation>匹配项 %1 接收该请求（%2）。</translation>
    </message>
    <message>
        <source>Match %1 does not take it, as it requires that %2.</source>
        <translation>匹配项 %1 不接收该请求，因为它要求：%2。</translation>
    </message>
    <message>
        <source>%1. It redirects to a place that Gatehouse cannot work out.</source>
        <translation>%1。Gatehouse 无法算出重定向的目标。</translation>
    </message>
    <message>
        <source>it has a valid API key</source>
        <translation>请求带有有效的 API 密钥</translation>
    </message>
    <message>
        <source>The API key is not in Secret %1, so %2 answers 403.</source>
        <translation>该 API 密钥不在 Secret %1 中，因此 %2 返回 403。</translation>
    </message>
    <message>
        <source>The API key is in Secret %1, so %2 lets it in.</source>
        <translation>该 API 密钥在 Secret %1 中，因此 %2 放行该请求。</translation>
    </message>
    <message>
        <source>the cacheZoneSize of %1 is not a size of at least 8k, in k or m</source>
        <translation>%1 的 cacheZoneSize 不是以 k 或 m 为单位且不小于 8k 的大小</translation>
    </message>
    <message>
        <source>it has a client certificate signed by the CA in Secret %1</source>
        <translation>请求带有由 Secret %1 中的证书颁发机构签发的客户端证书</translation>
    </message>
    <message>
        <source>The sign-in page %1 answers, with a status of its own.</source>
        <translation>登录页 %1 以自己的状态码作出响应。</translation>
    </message>
    <message>
        <source>%1 has %2, which this release of the controller does not know: it %3.</source>
        <translation>%1 含有 %2，而此版本的控制器不认识它：它%3。</translation>
    </message>
    <message>
        <source>Do without %2, or change to a release that has it. Note that it then starts to act.</source>
        <translation>请不要使用 %2，或改用支持它的版本。请注意，届时它会开始生效。</translation>
    </message>
    <message>
        <source>Give it a listener of its own, or give each of the two a host and a TLS Secret.</source>
        <translation>请为它分配单独的监听器，或为两者各设置一个主机和一个 TLS Secret。</translation>
    </message>
    <message>
        <source>A change to Secret %1 does not reload NGINX, so its earlier authorities and revocations stay in force until the next reload.</source>
        <translation>更改 Secret %1 不会重载 NGINX，因此在下次重载之前，其原有的证书颁发机构和吊销记录仍然生效。</translation>
    </message>
    <message>
        <source>status codes from 300 to 599 but 499, or 4xx or 5xx, separated by commas</source>
        <translation>300 至 599（499 除外）的状态码，或 4xx、5xx，以逗号分隔</translation>
    </message>
    <message>
        <source>a path with one leading slash and no ../</source>
        <translation>以单个斜杠开头且不含 ../ 的路径</translation>
    </message>
    <message>
        <source>text and variables in braces, such as ${binary_remote_addr}</source>
        <translation>文本和带花括号的变量，例如 ${binary_remote_addr}</translation>
    </message>
    <message>
        <source>a URL with scheme and host</source>
        <translation>带有协议和主机的 URL</translation>
    </message>
    <message>
        <source>Run nginx -t, and exit with 1 if it refuses a file.</source>
        <translation>运行 nginx -t；如果它拒绝某个文件，则以 1 退出。</translation>
    </message>
    <message>
        <source>Write the status of Ingresses and of the controller&apos;s own resources.</source>
        <translation>写入 Ingress 和控制器自有资源的 status。</translation>
    </message>
    <message>
        <source>Show what another release of the controller would do. It writes nothing.</source>
        <translation>显示另一版本的控制器会怎么做。不会写入任何内容。</translation>
    </message>
    <message>
        <source>The release, newer or older.</source>
        <translation>目标版本，可以更新，也可以更旧。</translation>
    </message>
    <message>
        <source>Exit with 1 if the upgrade is disruptive, or may be.</source>
        <translation>如果升级有或可能有中断风险，则以 1 退出。</translation>
    </message>
    <message>
        <source>a chart is for Helm to install</source>
        <translation>Chart 应由 Helm 安装</translation>
    </message>
    <message>
        <source>%1 is not read</source>
        <translation>未读取 %1</translation>
    </message>
    <message>
        <source>a plan is for Terraform to apply</source>
        <translation>计划应由 Terraform 应用</translation>
    </message>
    <message>
        <source>The content of Secret %1 is known only after apply.</source>
        <translation>Secret %1 的内容在应用之后才能得知。</translation>
    </message>
    <message>
        <source>The provider&apos;s update of %1 replaces no pod: those that run keep their old template. &quot;gatehouse rollout start&quot; replaces them.</source>
        <translation>Provider 更新 %1 时不会替换任何 Pod：正在运行的 Pod 保留旧模板。“gatehouse rollout start”会替换它们。</translation>
    </message>
    <message>
        <source>Terraform replaces %1: its pods are gone before the first new one starts.</source>
        <translation>Terraform 会替换 %1：第一个新 Pod 启动之前，其 Pod 已全部消失。</translation>
    </message>
    <message>
        <source>Terraform replaces %1: it is deleted first, and is missing until it is created anew.</source>
        <translation>Terraform 会替换 %1：先将其删除，在重新创建之前它不存在。</translation>
    </message>
    <message>
        <source>In the gap while Terraform replaces %1: %2</source>
        <translation>在 Terraform 替换 %1 的空档期间：%2</translation>
    </message>
    <message>
        <source>Secret %1 is expected from %2</source>
        <translation>Secret %1 预计由 %2 生成</translation>
    </message>
    <message>
        <source>Secret %1 is encrypted</source>
        <translation>Secret %1 已加密</translation>
    </message>
    <message>
        <source>%1 is not read, and may make %2 objects</source>
        <translation>未读取 %1，它可能生成 %2 对象</translation>
    </message>
    <message>
        <source>%1 is built in the cluster; add what it makes, such as the output of &quot;helm template&quot;, with --from</source>
        <translation>%1 在集群中构建；请用 --from 添加它生成的内容，例如“helm template”的输出</translation>
    </message>
    <message>
        <source>%1 is built in the cluster from %2; add that with --from</source>
        <translation>%1 在集群中由 %2 构建；请用 --from 添加它</translation>
    </message>
    <message>
        <source>%1 needs %2, and Gatehouse downloads nothing; fetch it, or pipe in your own build with --from -</source>
        <translation>%1 需要 %2，而 Gatehouse 不下载任何内容；请自行获取，或用 --from - 传入您自己的构建结果</translation>
    </message>
    <message>
        <source>%1 needs the plugin %2, and Gatehouse runs none; pipe in your own build with --from -</source>
        <translation>%1 需要插件 %2，而 Gatehouse 不运行插件；请用 --from - 传入您自己的构建结果</translation>
    </message>
    <message>
        <source>%1 could not be built (%2)</source>
        <translation>无法构建 %1（%2）</translation>
    </message>
    <message>
        <source>%1 is Terraform source; add the output of &quot;terraform show -json&quot; with --from</source>
        <translation>%1 是 Terraform 源代码；请用 --from 添加“terraform show -json”的输出</translation>
    </message>
    <message>
        <source>%1 holds the placeholder %2; fill it in as your pipeline does, and pipe the result in with --from -</source>
        <translation>%1 含有占位符 %2；请像流水线那样填好，再用 --from - 传入结果</translation>
    </message>
    <message>
        <source>%1 is encrypted; decrypt it, and pipe the result in with --from -</source>
        <translation>%1 已加密；请解密后用 --from - 传入结果</translation>
    </message>
    <message>
        <source>%2 of %1 is known only after apply</source>
        <translation>%1 的 %2 在应用之后才能得知</translation>
    </message>
    <message>
        <source>%2 of %1 is sensitive, so it is not read</source>
        <translation>%1 的 %2 是敏感值，因此不读取</translation>
    </message>
    <message>
        <source>Gatehouse does not read the Terraform resource %1</source>
        <translation>Gatehouse 不读取 Terraform 资源 %1</translation>
    </message>
    <message>
        <source>%1 runs no pod</source>
        <translation>%1 没有运行任何 Pod</translation>
    </message>
    <message>
        <source>Give it replicas that get ready.</source>
        <translation>请为它配置能够就绪的副本。</translation>
    </message>
    <message>
        <source>Write %1; a path is a prefix already.</source>
        <translation>请写成 %1；路径本身就是前缀。</translation>
    </message>
    <message>
        <source>Set nginx.org/path-regex: case_sensitive, with the pathType ImplementationSpecific.</source>
        <translation>请设置 nginx.org/path-regex: case_sensitive，并使用 pathType ImplementationSpecific。</translation>
    </message>
    <message>
        <source>Begin the path with ~ to make it a regular expression.</source>
        <translation>请以 ~ 开头，使该路径成为正则表达式。</translation>
    </message>
    <message>
        <source>its appProtocol is %1</source>
        <translation>其 appProtocol 为 %1</translation>
    </message>
    <message>
        <source>its readiness probe uses HTTPS</source>
        <translation>其就绪探针使用 HTTPS</translation>
    </message>
    <message>
        <source>it leads to port %1 of the pods</source>
        <translation>它指向 Pod 的端口 %1</translation>
    </message>
    <message>
        <source>Set tls.enable on the upstream %1, or choose a plain port.</source>
        <translation>请在上游 %1 上设置 tls.enable，或选择明文端口。</translation>
    </message>
    <message>
        <source>Name %1 in nginx.org/ssl-services, or choose a plain port.</source>
        <translation>请在 nginx.org/ssl-services 中列出 %1，或选择明文端口。</translation>
    </message>
    <message>
        <source>%1 gives each solver an Ingress of its own, which loses the host to this older one</source>
        <translation>%1 为每个求解器单独创建 Ingress，而它会把主机输给这个更早的 Ingress</translation>
    </message>
    <message>
        <source>a host with only gRPC paths listens only for TLS, and this one has none</source>
        <translation>只有 gRPC 路径的主机仅监听 TLS，而此主机没有 TLS</translation>
    </message>
    <message>
        <source>List the host %1 under spec.tls, with a Secret.</source>
        <translation>请在 spec.tls 中列出主机 %1 并指定 Secret。</translation>
    </message>
    <message>
        <source>holds a capture or variable, which only nginx.org/rewrite-target can use</source>
        <translation>含有捕获组或变量，而只有 nginx.org/rewrite-target 能使用它们</translation>
    </message>
    <message>
        <source>the values of %1</source>
        <translation>%1 的 values</translation>
    </message>
    <message>
        <source>the host %1 is too long for the %2 of %3 in the controller&apos;s ConfigMap</source>
        <translation>主机 %1 对于控制器 ConfigMap 中值为 %3 的 %2 而言太长</translation>
    </message>
    <message>
        <source>The header Upgrade does not reach the pod, so no WebSocket opens: nginx.org/websocket-services does not name %1.</source>
        <translation>Upgrade 头不会到达 Pod，因此无法建立 WebSocket：nginx.org/websocket-services 未列出 %1。</translation>
    </message>
    <message>
        <source>The header Upgrade is passed on. NGINX closes a WebSocket that is silent for %1.</source>
        <translation>Upgrade 头会被转发。WebSocket 静默达 %1 时，NGINX 会将其关闭。</translation>
    </message>
    <message>
        <source>The backend gets the whole path, %1.</source>
        <translation>后端收到完整路径 %1。</translation>
    </message>
    <message>
        <source>It is proxied to Service %1 port %2; %3.</source>
        <translation>请求被代理到 Service %1 的端口 %2；%3。</translation>
    </message>
    <message>
        <source>The largest body size here depends on http-snippets.</source>
        <translation>此处的最大请求体大小取决于 http-snippets。</translation>
    </message>
    <message>
        <source>NGINX&apos;s own limit, which client-max-body-size does not raise at this point</source>
        <translation>NGINX 自身的限制，client-max-body-size 在此处无法提高它</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>the default of client-max-body-size</source>
        <translation>client-max-body-size 的默认值</translation>
    </message>
    <message>
        <source>The body of %1 bytes is larger than %2 (%3), so the answer is 413.</source>
        <translation>%1 字节的请求体大于 %2（%3），因此响应为 413。</translation>
    </message>
    <message>
        <source>%1 has the directive %2, which is not allowed there</source>
        <translation>%1 含有指令 %2，而那里不允许使用它</translation>
    </message>
    <message>
        <source>%1 repeats the directive %2, which the controller writes itself</source>
        <translation>%1 重复了控制器自己会写入的指令 %2</translation>
    </message>
    <message>
        <source>%1 has the directive %2 twice</source>
        <translation>%1 两次使用了指令 %2</translation>
    </message>
    <message>
        <source>%1 does not redirect it, because it acts only on the header X-Forwarded-Proto: http.</source>
        <translation>%1 不会重定向它，因为它只对 X-Forwarded-Proto: http 头起作用。</translation>
    </message>
    <message>
        <source>The ConfigMap turns proxy-protocol on, so this holds only behind a load balancer that speaks the PROXY protocol. NGINX closes any other connection.</source>
        <translation>ConfigMap 开启了 proxy-protocol，因此这只在使用 PROXY 协议的负载均衡器之后成立。NGINX 会关闭其他所有连接。</translation>
    </message>
    <message>
        <source>%1, and is taken to hold a valid certificate.</source>
        <translation>%1，并假定其中含有有效证书。</translation>
    </message>
    <message>
        <source>%1 differs, and is not read.</source>
        <translation>%1 有差异，但未被读取。</translation>
    </message>
    <message numerus="yes">
        <source>This list may be incomplete: there are %n blind spot(s).</source>
        <translation>
            <numerusform>这可能还不是全部：存在 %n 个盲区。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n route(s) affected</source>
        <translation>
            <numerusform>%1：影响 %n 条路由</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) with -o text.</source>
        <translation>
            <numerusform>另有 %n 行，可用 -o text 查看。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that hold no manifest or that no kustomization uses: %1</source>
        <translation>
            <numerusform>已跳过 %n 个不含清单或未被任何 kustomization 使用的文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 objects are not visible to you</source>
        <translation>您无法看到 %1 对象</translation>
    </message>
    <message>
        <source>%1 objects are visible to you only in %2</source>
        <translation>您只能在 %2 中看到 %1 对象</translation>
    </message>
    <message>
        <source>Nothing here is for the NGINX Ingress Controller: it has no workload and no IngressClass %1, and no Ingress has that class.</source>
        <translation>这里没有任何内容属于 NGINX Ingress Controller：没有它的工作负载，没有 IngressClass %1，也没有 Ingress 使用该类。</translation>
    </message>
    <message>
        <source>To see what it would do with the Ingresses of another class, name that class with --ingress-class.</source>
        <translation>要查看它会如何处理其他类的 Ingress，请用 --ingress-class 指定该类。</translation>
    </message>
    <message>
        <source>The controller %1 ignores the flags %3, because the word after %2 is no flag and so ends them.</source>
        <translation>控制器 %1 忽略了参数 %3，因为 %2 之后的词不是参数，参数到此结束。</translation>
    </message>
    <message>
        <source>Join that word to its flag with =, or remove it.</source>
        <translation>请用 = 把该词与其参数连起来，或将其删除。</translation>
    </message>
    <message>
        <source>The path %2 of %1 is no pattern here: it matches only requests that contain these very characters.</source>
        <translation>%1 的路径 %2 在这里不是模式：它只匹配确实包含这些字符的请求。</translation>
    </message>
    <message>
        <source>%2 of %1 is sent as plain HTTP to port %4 of Service %3, which seems to speak TLS: %5.</source>
        <translation>%1 的 %2 以明文 HTTP 发往 Service %3 的端口 %4，而该端口似乎使用 TLS：%5。</translation>
    </message>
    <message>
        <source>%2 of %1 has the directive %3, whose module the controller&apos;s own images lack. With one of those, NGINX refuses it and with it every later reload.</source>
        <translation>%1 的 %2 含有指令 %3，而控制器的官方镜像缺少其模块。使用这些镜像时，NGINX 会拒绝它以及之后的每次重载。</translation>
    </message>
    <message>
        <source>Remove %3, unless you build your own image with that module.</source>
        <translation>请删除 %3，除非您自行构建了带有该模块的镜像。</translation>
    </message>
    <message>
        <source>its pods are expected from %1</source>
        <translation>其 Pod 预计来自 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n blind spot(s)</source>
        <translation>
            <numerusform>%n 个盲区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped</source>
        <translation>
            <numerusform>已跳过 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The change: a file, a folder, a kustomization or -. For a preview also a chart, or a Terraform plan&apos;s JSON. Repeatable.</source>
        <translation>变更：文件、文件夹、kustomization 或 -。预览时也可以是 Chart 或 Terraform 计划的 JSON。可重复。</translation>
    </message>
    <message>
        <source>Compare the one path with that revision of it.</source>
        <translation>将该路径与它的这个修订版本比较。</translation>
    </message>
    <message>
        <source>In place of a cluster, read a file, a folder, a kustomization, a chart, Terraform&apos;s JSON, a snapshot or -. Repeatable.</source>
        <translation>不读取集群，改为读取文件、文件夹、kustomization、Chart、Terraform 的 JSON、快照或 -。可重复。</translation>
    </message>
    <message>
        <source>Values for a Helm chart, as with helm. Repeatable.</source>
        <translation>Helm Chart 的 values，用法同 helm。可重复。</translation>
    </message>
    <message>
        <source>The release that a Helm chart is rendered as. The default is the chart&apos;s name.</source>
        <translation>渲染 Helm Chart 时使用的 release 名称。默认为 Chart 的名称。</translation>
    </message>
    <message>
        <source>For people, scripts, a comment on a pull request, or code scanning.</source>
        <translation>供人阅读、供脚本使用、用于拉取请求评论或代码扫描。</translation>
    </message>
    <message>
        <source>For people, scripts, a browser, a spreadsheet, a comment on a pull request, or code scanning.</source>
        <translation>供人阅读，或用于脚本、浏览器、电子表格、拉取请求评论或代码扫描。</translation>
    </message>
    <message>
        <source>no controller is visible, and %1</source>
        <translation>看不到任何控制器，且%1</translation>
    </message>
    <message>
        <source>no controller was found, and no --global-configuration was given</source>
        <translation>未找到控制器，也未给出 --global-configuration</translation>
    </message>
    <message>
        <source>The selector of %1 changes, which the API server refuses unless it is deleted first.</source>
        <translation>%1 的选择器发生变化；除非先将其删除，否则 API 服务器会拒绝。</translation>
    </message>
    <message>
        <source>%1 is no longer in the files. If it is pruned, all that is in it goes.</source>
        <translation>%1 已不在文件中。如果它被清理，其中的一切都会被删除。</translation>
    </message>
    <message>
        <source>%1 differs as a hook, and so in when it is installed.</source>
        <translation>%1 作为钩子有所不同，因此安装时机也不同。</translation>
    </message>
    <message>
        <source>%1 differs, and Gatehouse cannot tell what that does to routing.</source>
        <translation>%1 有差异，Gatehouse 无法判断这对路由有何影响。</translation>
    </message>
    <message>
        <source>%1 differs, and has no part in routing.</source>
        <translation>%1 有差异，但与路由无关。</translation>
    </message>
    <message numerus="yes">
        <source>It was seen in %1 of %n controller pod(s).</source>
        <translation>
            <numerusform>已在 %n 个控制器 Pod 中的 %1 个里看到它。</numerusform>
        </translation>
    </message>
    <message>
        <source>the certificate %1 for %2, which ends %3</source>
        <translation>%2 的证书 %1（%3 到期）</translation>
    </message>
    <message>
        <source>it serves %1</source>
        <translation>它提供%1</translation>
    </message>
    <message>
        <source>%1, but should reject the handshake</source>
        <translation>%1，但本应拒绝握手</translation>
    </message>
    <message>
        <source>%1, but Secret %2 holds %3</source>
        <translation>%1，但 Secret %2 中是%3</translation>
    </message>
    <message>
        <source>Certificates whose Secret is not visible were not compared.</source>
        <translation>未比较 Secret 不可见的证书。</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1，指向 %2</translation>
    </message>
    <message>
        <source>%1 as NGINX does in place of a backend, but the prediction is: %2</source>
        <translation>%1，如同 NGINX 代替后端作答，但预测是：%2</translation>
    </message>
    <message>
        <source>%1, but the prediction is: %2</source>
        <translation>%1，但预测是：%2</translation>
    </message>
    <message>
        <source>the end of its log shows no reload; -enable-prometheus-metrics would report it</source>
        <translation>其日志末尾没有记录；使用 -enable-prometheus-metrics 后控制器会给出答案</translation>
    </message>
    <message>
        <source>its log says so at %1</source>
        <translation>其日志在 %1 如此记录</translation>
    </message>
    <message>
        <source>one failed, and the controller has taken changes since</source>
        <translation>曾有一次失败，此后控制器又接受了变更</translation>
    </message>
    <message>
        <source>its metrics say so</source>
        <translation>其指标如此显示</translation>
    </message>
    <message>
        <source>Its last reload failed, so it serves an earlier configuration. %1</source>
        <translation>它上次重载失败，因此仍使用较早的配置。%1</translation>
    </message>
    <message>
        <source>Its last reload failed, so it serves an earlier configuration. Its log has NGINX&apos;s reason.</source>
        <translation>它上次重载失败，因此仍使用较早的配置。其日志中有 NGINX 给出的原因。</translation>
    </message>
    <message>
        <source>Its last reload succeeded, although NGINX should refuse the file of %1.</source>
        <translation>它上次重载成功，尽管 NGINX 本应拒绝 %1 的文件。</translation>
    </message>
    <message>
        <source>it took the connection</source>
        <translation>它接受了连接</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>它返回了 %1</translation>
    </message>
    <message>
        <source>the port is closed on the pod&apos;s loopback address</source>
        <translation>该端口在 Pod 的环回地址上未开放</translation>
    </message>
    <message>
        <source>it rejected the TLS handshake for this host</source>
        <translation>它拒绝了此主机的 TLS 握手</translation>
    </message>
    <message>
        <source>TLS failed: %1</source>
        <translation>TLS 失败：%1</translation>
    </message>
    <message>
        <source>it closed the connection without a whole answer</source>
        <translation>它未给出完整应答就关闭了连接</translation>
    </message>
    <message>
        <source>its answer is not HTTP/1</source>
        <translation>它的应答不是 HTTP/1</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>它未及时应答</translation>
    </message>
    <message>
        <source>it redirected ten times</source>
        <translation>它重定向了十次</translation>
    </message>
    <message>
        <source>its probe runs a command, which Gatehouse never does</source>
        <translation>其探针要运行命令，而 Gatehouse 从不这样做</translation>
    </message>
    <message>
        <source>its probe is a gRPC call, and Gatehouse sends only GET</source>
        <translation>其探针是 gRPC 调用，而 Gatehouse 只发送 GET</translation>
    </message>
    <message>
        <source>its probe goes to %1, and not to the pod</source>
        <translation>其探针发往 %1，而不是该 Pod</translation>
    </message>
    <message>
        <source>no container declares the probe&apos;s port %1</source>
        <translation>没有容器声明探针的端口 %1</translation>
    </message>
    <message>
        <source>a header holds a variable that only NGINX can fill in</source>
        <translation>某个请求头含有只有 NGINX 才能填入的变量</translation>
    </message>
    <message>
        <source>it passes over HTTP/1.1 and fails over 1.0, which older releases of NGINX Plus send</source>
        <translation>它在 HTTP/1.1 下通过，在 1.0 下失败，而较旧的 NGINX Plus 发送的是 1.0</translation>
    </message>
    <message>
        <source>The pods of %1 are not known, because %2.</source>
        <translation>%1 的 Pod 未知，因为%2。</translation>
    </message>
    <message>
        <source>%1 has no pod to probe.</source>
        <translation>%1 没有可探测的 Pod。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods of %3 were probed, first those that are not Ready.</source>
        <translation>%3 的 %2 个 Pod 中只探测了 %1 个，未就绪的优先。</translation>
    </message>
    <message>
        <source>it has no readiness probe</source>
        <translation>它没有就绪探针</translation>
    </message>
    <message>
        <source>the pod has not started</source>
        <translation>Pod 尚未启动</translation>
    </message>
    <message>
        <source>No running pod of %1 was found.</source>
        <translation>看不到 %1 正在运行的 Pod。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 hosts with TLS of %3 were compared. Name others with --host.</source>
        <translation>%3 的 %2 个 TLS 主机中只比较了 %1 个。可用 --host 指定其他主机。</translation>
    </message>
    <message>
        <source>The route has no endpoints (502).</source>
        <translation>该路由没有端点（502）。</translation>
    </message>
    <message>
        <source>The pod refused the connection (502): the port is wrong, or its server is down or listens only on loopback.</source>
        <translation>Pod 拒绝了连接（502）：端口错误，或其服务未运行，或只监听环回地址。</translation>
    </message>
    <message>
        <source>The pod&apos;s address cannot be reached (502): the pod has gone, or the network is at fault.</source>
        <translation>无法到达 Pod 的地址（502）：Pod 已不存在，或网络有故障。</translation>
    </message>
    <message>
        <source>No endpoint was left to try (502): all have failed lately or are unhealthy, or there is none.</source>
        <translation>没有可尝试的端点（502）：所有端点最近都失败或不健康，或根本没有端点。</translation>
    </message>
    <message>
        <source>The backend closed the connection before it answered (502): a crash, or a timeout of its own.</source>
        <translation>后端在应答前关闭了连接（502）：崩溃，或其自身超时。</translation>
    </message>
    <message>
        <source>The backend&apos;s headers are larger than proxy-buffer-size (502).</source>
        <translation>后端的响应头大于 proxy-buffer-size（502）。</translation>
    </message>
    <message>
        <source>The backend sent a malformed header (502).</source>
        <translation>后端发送了格式错误的响应头（502）。</translation>
    </message>
    <message>
        <source>NGINX speaks TLS to a port that speaks plain HTTP (502): see ssl-services, or the upstream&apos;s tls.</source>
        <translation>NGINX 对明文 HTTP 端口使用了 TLS（502）：请检查 ssl-services 或上游的 tls。</translation>
    </message>
    <message>
        <source>The TLS handshake with the backend failed (502).</source>
        <translation>与后端的 TLS 握手失败（502）。</translation>
    </message>
    <message>
        <source>The connection timed out (504): packets are dropped, by a NetworkPolicy or at a stale address.</source>
        <translation>连接超时（504）：数据包被 NetworkPolicy 丢弃，或地址已过时。</translation>
    </message>
    <message>
        <source>The backend is slower than proxy-read-timeout or proxy-send-timeout allows (504).</source>
        <translation>后端比 proxy-read-timeout 或 proxy-send-timeout 允许的更慢（504）。</translation>
    </message>
    <message>
        <source>The backend speaks something other than HTTP/1, such as gRPC. The log has 009 as the status.</source>
        <translation>后端使用的不是 HTTP/1，例如 gRPC。日志中的状态为 009。</translation>
    </message>
    <message>
        <source>The backend&apos;s answer was cut short. The log has the status that it began with.</source>
        <translation>后端的应答被截断。日志中是它开始时的状态。</translation>
    </message>
    <message>
        <source>A rate limit refused the request.</source>
        <translation>速率限制拒绝了该请求。</translation>
    </message>
    <message>
        <source>The request&apos;s body is larger than client-max-body-size (413).</source>
        <translation>请求体大于 client-max-body-size（413）。</translation>
    </message>
    <message>
        <source>The client&apos;s address is not allowed (403).</source>
        <translation>客户端地址不被允许（403）。</translation>
    </message>
    <message>
        <source>NGINX logged an error for which Gatehouse knows no cause.</source>
        <translation>NGINX 记录了一个 Gatehouse 不知其原因的错误。</translation>
    </message>
    <message>
        <source>%1 logs no requests, because its ConfigMap turns the access log off.</source>
        <translation>%1 不记录请求，因为其 ConfigMap 关闭了访问日志。</translation>
    </message>
    <message>
        <source>%1 sends its access log to syslog, which Gatehouse does not read.</source>
        <translation>%1 将访问日志发往 syslog，而 Gatehouse 不读取它。</translation>
    </message>
    <message>
        <source>The log-format of %1 has no $status, so errors cannot be counted.</source>
        <translation>%1 的 log-format 没有 $status，因此无法统计错误。</translation>
    </message>
    <message>
        <source>The log of %1 is missing. %2</source>
        <translation>缺少 %1 的日志。%2</translation>
    </message>
    <message>
        <source>The log of %1 has not been read to its end.</source>
        <translation>%1 的日志未读完。</translation>
    </message>
    <message>
        <source>The log of %1 begins only at %2.</source>
        <translation>%1 的日志从 %2 才开始。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) fit no known format, and may be requests.</source>
        <translation>
            <numerusform>有 %n 行不符合任何已知格式，可能是请求。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s), %1 with a 5xx</source>
        <translation>
            <numerusform>%n 个请求，其中 %1 个为 5xx</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error line(s). The last, at %1 in %2: %3</source>
        <translation>
            <numerusform>%n 行错误。最后一行于 %1 出现在 %2：%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, in the logs of %n controller pod(s)</source>
        <translation>
            <numerusform>从 %1 到 %2，来自 %n 个控制器 Pod 的日志</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: at least %n request(s)</source>
        <translation>
            <numerusform>%1：至少 %n 个请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n request(s)</source>
        <translation>
            <numerusform>%1：%n 个请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log does not tell the route of %n further request(s).</source>
        <translation>
            <numerusform>日志未指明另外 %n 个请求的路由。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a backend&apos;s readiness probe to each of its pods, as the kubelet does and as NGINX Plus would.</source>
        <translation>按 kubelet 和 NGINX Plus 的方式，向后端的每个 Pod 发送就绪探针。</translation>
    </message>
    <message>
        <source>Compare each controller pod with the prediction. Only a URL that you give reaches an application.</source>
        <translation>将每个控制器 Pod 与预测比较。只有您给出的 URL 才会到达应用。</translation>
    </message>
    <message>
        <source>Compare only this host&apos;s certificate. Repeatable.</source>
        <translation>只比较此主机的证书。可重复。</translation>
    </message>
    <message>
        <source>Count requests and errors by route, from the logs of all controller pods.</source>
        <translation>根据所有控制器 Pod 的日志，按路由统计请求和错误。</translation>
    </message>
    <message>
        <source>How far to go back. The default is 15m.</source>
        <translation>回溯多久。默认为 15m。</translation>
    </message>
    <message>
        <source>Go on counting, and print the result at Ctrl-C.</source>
        <translation>持续统计，按 Ctrl-C 时输出结果。</translation>
    </message>
    <message>
        <source>Only print the ConfigMap with a log-format that tells each request&apos;s route.</source>
        <translation>只输出 ConfigMap，其中的 log-format 能指明每个请求的路由。</translation>
    </message>
    <message>
        <source>Roll back if a route answers more than this, such as 5%, with a 5xx.</source>
        <translation>如果某路由的 5xx 比例超过此值（如 5%），则回滚。</translation>
    </message>
    <message>
        <source>A subrequest failed, such as the one to an authentication Service.</source>
        <translation>子请求失败，例如发往认证 Service 的请求。</translation>
    </message>
    <message>
        <source>These are two clusters. Left out: addresses, pods, the content of Secrets, labels, deployment tools&apos; annotations, and Services and Secrets that no route uses.</source>
        <translation>这是两个集群。未比较：地址、Pod、Secret 的内容、标签、部署工具的注解，以及没有路由使用的 Service 和 Secret。</translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) failing</source>
        <translation>
            <numerusform>%n 条路由故障</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) not served</source>
        <translation>
            <numerusform>%n 条路由未提供服务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) removed</source>
        <translation>
            <numerusform>移除了 %n 条路由</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) changed</source>
        <translation>
            <numerusform>更改了 %n 条路由</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Delete %n object(s)</source>
        <translation>
            <numerusform>删除 %n 个对象(&amp;D)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %n change(s)</source>
        <translation>
            <numerusform>应用 %n 项变更(&amp;A)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open the row to see %n more finding(s).</source>
        <translation>
            <numerusform>展开此行可查看另外 %n 项发现。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) not served</source>
        <translation>
            <numerusform>%n 个对象未提供服务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready, in %n controller(s)</source>
        <translation>
            <numerusform>就绪，共 %n 个控制器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n request(s)</source>
        <translation>
            <numerusform>共 %n 个请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n older change(s) no longer kept</source>
        <translation>
            <numerusform>%n 项较早的变更已不再保留</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other object(s) claim it and do not get it.</source>
        <translation>
            <numerusform>另有 %n 个对象声明了它但未获得。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare two snapshots, files, folders or clusters (context:NAME), or a folder with a Git revision.</source>
        <translation>比较两个快照、文件、文件夹或集群（context:NAME），或将文件夹与 Git 修订版比较。</translation>
    </message>
    <message>
        <source>Compare as if this domain of the old side were that of the new. Repeatable.</source>
        <translation>把旧一侧的这个域名当作新一侧的域名来比较。可重复。</translation>
    </message>
    <message>
        <source>Show only this host&apos;s routes. Repeatable.</source>
        <translation>只显示此主机的路由。可重复。</translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) lost to another object</source>
        <translation>
            <numerusform>%n 条路由被其他对象占用</numerusform>
        </translation>
    </message>
    <message>
        <source>lets in clients that it kept out before</source>
        <translation>放行了之前被拒绝的客户端</translation>
    </message>
    <message>
        <source>keeps out clients that it let in before</source>
        <translation>拒绝了之前被放行的客户端</translation>
    </message>
    <message>
        <source>nobody, because a Policy cannot be applied</source>
        <translation>无人可访问，因为某个 Policy 无法应用</translation>
    </message>
    <message>
        <source>only from %1</source>
        <translation>仅限来自 %1</translation>
    </message>
    <message>
        <source>not from %1</source>
        <translation>不得来自 %1</translation>
    </message>
    <message>
        <source>with a client certificate</source>
        <translation>需要客户端证书</translation>
    </message>
    <message>
        <source>with a password</source>
        <translation>需要密码</translation>
    </message>
    <message>
        <source>with a JWT</source>
        <translation>需要 JWT</translation>
    </message>
    <message>
        <source>after an OpenID Connect login</source>
        <translation>需要 OpenID Connect 登录</translation>
    </message>
    <message>
        <source>with an API key</source>
        <translation>需要 API 密钥</translation>
    </message>
    <message>
        <source>if an authentication Service agrees</source>
        <translation>需要认证 Service 同意</translation>
    </message>
    <message>
        <source>a snippet or an unknown setting may decide otherwise</source>
        <translation>片段或未知设置可能另有决定</translation>
    </message>
    <message>
        <source>%1: not known, because the log-format names no host</source>
        <translation>%1：未知，因为 log-format 不含主机名</translation>
    </message>
    <message numerus="yes">
        <source>TLS, %n day(s) left</source>
        <translation>
            <numerusform>TLS，剩余 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n write(s), whose diffs follow each other.</source>
        <translation>
            <numerusform>共写入 %n 次，差异依次列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>open to every IPv4 address (%1)</source>
        <translation>对所有 IPv4 地址开放（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n host(s) affected</source>
        <translation>
            <numerusform>%1：影响 %n 个主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other problem(s)</source>
        <translation>
            <numerusform>另有 %n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse assumes that the request reaches the controller %1.</source>
        <translation>Gatehouse 假定请求到达控制器 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that works now breaks, but it brings %n new error(s).</source>
        <translation>
            <numerusform>现在正常的内容不受影响，但会带来 %n 个新错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Controller page lists all %n blind spot(s).</source>
        <translation>
            <numerusform>“控制器”页列出了全部 %n 个盲区。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale back to %n pod(s)…</source>
        <translation>
            <numerusform>恢复为 %n 个 Pod…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 chooses by the client&apos;s address, and other clients may get through.</source>
        <translation>%2 的 %1 按客户端地址选择，其他客户端可能得以通过。</translation>
    </message>
    <message>
        <source>%1 of %2 leads to Service %3 without the protection that %4 has.</source>
        <translation>%2 的 %1 通向 Service %3，但没有 %4 所具有的保护。</translation>
    </message>
    <message>
        <source>%1 no longer redirects all plain HTTP to HTTPS, so credentials may travel as plain text.</source>
        <translation>%1 不再把所有明文 HTTP 重定向到 HTTPS，凭据可能以明文传输。</translation>
    </message>
    <message>
        <source>%1 will redirect whatever arrives as plain HTTP. Behind a load balancer that ends TLS, that never ends.</source>
        <translation>%1 将重定向所有以明文 HTTP 到达的请求。在终止 TLS 的负载均衡器之后，这会无限循环。</translation>
    </message>
    <message>
        <source>Port %1 gets listeners whose addresses overlap. One may take the other&apos;s connections, or NGINX may fail to open it.</source>
        <translation>端口 %1 将有地址重叠的监听器。其中一个可能接走另一个的连接，或者 NGINX 无法打开该端口。</translation>
    </message>
    <message>
        <source>%1 passes to Service %2, whose port is of another protocol.</source>
        <translation>%1 转发到 Service %2，而该端口使用另一种协议。</translation>
    </message>
    <message>
        <source>Port %1 has listeners on several addresses, and the URL does not tell which one it reaches.</source>
        <translation>端口 %1 在多个地址上有监听器，无法从 URL 判断到达哪一个。</translation>
    </message>
    <message>
        <source>Port %1 is wanted for HTTP and by %2, and NGINX can open it for only one of them.</source>
        <translation>端口 %1 同时被 HTTP 和 %2 使用，而 NGINX 只能为其中之一打开它。</translation>
    </message>
    <message>
        <source>Gatehouse assumes that the request reaches the listener on %1.</source>
        <translation>Gatehouse 假定请求到达 %1 上的监听器。</translation>
    </message>
    <message>
        <source>%1 has no usable certificate, so the TLS handshake fails.</source>
        <translation>%1 没有可用的证书，因此 TLS 握手失败。</translation>
    </message>
    <message>
        <source>%1 speaks TLS, so NGINX closes a plain connection.</source>
        <translation>%1 使用 TLS，因此 NGINX 会关闭明文连接。</translation>
    </message>
    <message>
        <source>%1 sets %2 to 0, which to NGINX means at once.</source>
        <translation>%1 把 %2 设为 0，对 NGINX 而言这表示立即超时。</translation>
    </message>
    <message>
        <source>%1 of %2 is redirected without end.</source>
        <translation>%2 的 %1 被无限重定向。</translation>
    </message>
    <message>
        <source>Service %1 gets too many new routes to compare them with its protected ones.</source>
        <translation>Service %1 的新路由太多，无法与其受保护的路由逐一比较。</translation>
    </message>
    <message>
        <source>%1% to Service %2</source>
        <translation>%1% 到 Service %2</translation>
    </message>
    <message>
        <source>proxied by %1: %2</source>
        <translation>由 %1 代理：%2</translation>
    </message>
</context>
<context>
    <name>gatehouse::Tr</name>
    <message>
        <source>The change cannot be applied, because %1.</source>
        <translation>无法应用此变更，因为 %1。</translation>
    </message>
    <message>
        <source>Gatehouse does not apply %1. Take that out, or skip it with --skip-other-kinds.</source>
        <translation>Gatehouse 不应用 %1。请将其移除，或用 --skip-other-kinds 跳过。</translation>
    </message>
    <message>
        <source>Gatehouse does not delete a Namespace, because it could bring back only part of what goes with it.</source>
        <translation>Gatehouse 不删除 Namespace，因为随之删除的内容只能恢复一部分。</translation>
    </message>
    <message>
        <source>The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>此变更有中断风险或影响不确定，因此需要 --allow-disruptive。未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. The cluster has changed since the preview, and with it the effect of this change.</source>
        <translation>未写入任何内容。预览之后集群已有变化，此变更的影响也随之改变。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>未写入任何内容。%1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>已应用。</translation>
    </message>
    <message>
        <source>Applied, and confirmed by the controller.</source>
        <translation>已应用，并经控制器确认。</translation>
    </message>
    <message>
        <source>Applied. The controller writes no Event for such a change.</source>
        <translation>已应用。控制器不会为此类变更写入 Event。</translation>
    </message>
    <message>
        <source>Waiting for the controller…</source>
        <translation>正在等待控制器…</translation>
    </message>
    <message>
        <source>Stopped on request.</source>
        <translation>已按要求停止。</translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3</source>
        <translation>阶段 %1/%2：%3</translation>
    </message>
    <message>
        <source>Stage %1 of %2 is written but unconfirmed, because %3.</source>
        <translation>阶段 %1/%2 已写入但未确认，因为 %3。</translation>
    </message>
    <message>
        <source>Paused after %1.</source>
        <translation>已在 %1 之后暂停。</translation>
    </message>
    <message>
        <source>%1 stays, because others may have begun to use it.</source>
        <translation>%1 将保留，因为其他人可能已开始使用它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name an object to delete, as secret/cafe-tls does.</source>
        <translation>“%1”未指定要删除的对象，正确写法如 secret/cafe-tls。</translation>
    </message>
    <message>
        <source>%1 has a name or namespace that is not a DNS name in lower case.</source>
        <translation>%1 的名称或命名空间不是小写的 DNS 名称。</translation>
    </message>
    <message>
        <source>%1 cannot be both applied and deleted.</source>
        <translation>不能同时应用和删除 %1。</translation>
    </message>
    <message>
        <source>Say what becomes of the pods of %1: --cascade background deletes them, and --cascade orphan keeps them.</source>
        <translation>请指定如何处理 %1 的 Pod：--cascade background 会删除它们，--cascade orphan 会保留它们。</translation>
    </message>
    <message>
        <source>The change holds no object.</source>
        <translation>变更中不含任何对象。</translation>
    </message>
    <message>
        <source>%1 is refused. %2</source>
        <translation>%1 被拒绝。%2</translation>
    </message>
    <message>
        <source>This finding no longer has a fix.</source>
        <translation>此问题已没有可用的修复。</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>未写入 %1。%2</translation>
    </message>
    <message>
        <source>It is not known whether %1 was written. %2</source>
        <translation>无法确定 %1 是否已写入。%2</translation>
    </message>
    <message>
        <source>%1 has changed since the preview.</source>
        <translation>%1 在预览之后已有变化。</translation>
    </message>
    <message>
        <source>The host %1 is already served by a master and minions.</source>
        <translation>主机 %1 已由 master 和 minion 提供服务。</translation>
    </message>
    <message>
        <source>No valid Ingress of the class %1 has the host %2.</source>
        <translation>类 %1 中没有包含主机 %2 的有效 Ingress。</translation>
    </message>
    <message>
        <source>A master and minions for %1.</source>
        <translation>%1 的 master 和 minion。</translation>
    </message>
    <message>
        <source>A preview shows every path served: %1.</source>
        <translation>预览显示所有路径都会提供服务：%1。</translation>
    </message>
    <message>
        <source>A preview shows these paths served: %1.</source>
        <translation>预览显示以下路径会提供服务：%1。</translation>
    </message>
    <message>
        <source>NOT SERVED: %1</source>
        <translation>【未提供服务】%1</translation>
    </message>
    <message>
        <source>PROTECTION LOST: %1</source>
        <translation>【保护失效】%1</translation>
    </message>
    <message>
        <source>There is no %1 to delete.</source>
        <translation>没有可删除的 %1。</translation>
    </message>
    <message>
        <source>%1 has changed just now. Nothing was written.</source>
        <translation>%1 刚刚发生了变化。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 is left out, because it holds secret values.</source>
        <translation>已省略 %1，因为它含有机密值。</translation>
    </message>
    <message>
        <source>%1 is half way through a rollout; resume or abort that first.</source>
        <translation>%1 的滚动更新进行到一半；请先继续或中止它。</translation>
    </message>
    <message>
        <source>Somebody else has changed %1 since the change %2, so nothing is written.</source>
        <translation>变更 %2 之后有其他人修改了 %1，因此不写入任何内容。</translation>
    </message>
    <message>
        <source>No keychain holds the new content of %1. Apply the file again, or undo the change.</source>
        <translation>密钥环中没有 %1 的新内容。请重新应用该文件，或撤销此变更。</translation>
    </message>
    <message>
        <source>The state comes from files, so there is no cluster to write to.</source>
        <translation>状态来自文件，因此没有可写入的集群。</translation>
    </message>
    <message>
        <source>No change that was made from here on %1 can be undone.</source>
        <translation>从这里对 %1 做过的变更中，没有可撤销的。</translation>
    </message>
    <message>
        <source>No change that was made from here on %1 is unfinished.</source>
        <translation>从这里对 %1 做过的变更中，没有未完成的。</translation>
    </message>
    <message>
        <source>Nothing to do, because the change %1 is %2.</source>
        <translation>无需任何操作，因为变更 %1 的状态为 %2。</translation>
    </message>
    <message>
        <source>undo of %1: %2</source>
        <translation>撤销 %1：%2</translation>
    </message>
    <message>
        <source>a backend needs the name of a Service</source>
        <translation>后端需要 Service 的名称</translation>
    </message>
    <message>
        <source>a port needs a name or a number, and not both</source>
        <translation>端口需要名称或端口号，但不能两者都有</translation>
    </message>
    <message>
        <source>it must be between 1 and 65535</source>
        <translation>它必须介于 1 和 65535 之间</translation>
    </message>
    <message>
        <source>it must be Prefix, Exact or ImplementationSpecific</source>
        <translation>它必须是 Prefix、Exact 或 ImplementationSpecific</translation>
    </message>
    <message>
        <source>it must start with a slash</source>
        <translation>它必须以斜杠开头</translation>
    </message>
    <message>
        <source>it must be a DNS name in lower case, without scheme, port or path</source>
        <translation>它必须是小写的 DNS 名称，不含协议、端口或路径</translation>
    </message>
    <message>
        <source>every object needs a name</source>
        <translation>每个对象都需要名称</translation>
    </message>
    <message>
        <source>it is not a type of watch event</source>
        <translation>它不是监视事件的类型</translation>
    </message>
    <message>
        <source>the object is larger than %1 MiB</source>
        <translation>对象大于 %1 MiB</translation>
    </message>
    <message>
        <source>it is not valid JSON in UTF-8</source>
        <translation>它不是有效的 UTF-8 JSON</translation>
    </message>
    <message>
        <source>it must be base64; plain text belongs under stringData</source>
        <translation>它必须是 base64；明文应放在 stringData 下</translation>
    </message>
    <message>
        <source>in quotes it is a name, and a name needs a letter; remove the quotes</source>
        <translation>加引号后它是名称，而名称必须含字母；请去掉引号</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数字过大</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>it must be a time such as 2026-01-31T09:00:00Z</source>
        <translation>它必须是时间，如 2026-01-31T09:00:00Z</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>there is no such field</source>
        <translation>没有此字段</translation>
    </message>
    <message>
        <source>there is no such field; did you mean %1?</source>
        <translation>没有此字段；您是指 %1 吗？</translation>
    </message>
    <message>
        <source>it must be %1, but it reads as a boolean; quotes make it a string</source>
        <translation>它必须是 %1，但被解析为布尔值；加引号可使其成为字符串</translation>
    </message>
    <message>
        <source>it must be %1, but it reads as a number; quotes make it a string</source>
        <translation>它必须是 %1，但被解析为数字；加引号可使其成为字符串</translation>
    </message>
    <message>
        <source>it must be %1, but it is a string</source>
        <translation>它必须是 %1，但实际是字符串</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>它必须是 %1</translation>
    </message>
    <message>
        <source>only a comment may follow the separator ---</source>
        <translation>分隔符 --- 之后只能跟注释</translation>
    </message>
    <message>
        <source>this is not a Kubernetes object</source>
        <translation>这不是 Kubernetes 对象</translation>
    </message>
    <message>
        <source>the JSON is cut off or malformed here, or an object is larger than %1 MiB</source>
        <translation>JSON 在此处被截断或格式错误，或有对象大于 %1 MiB</translation>
    </message>
    <message>
        <source>a Kubernetes object needs an apiVersion and a kind</source>
        <translation>Kubernetes 对象需要 apiVersion 和 kind</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 GiB.</source>
        <translation>无法读取 %1：它大于 %2 GiB。</translation>
    </message>
    <message>
        <source>the file must hold a mapping</source>
        <translation>文件内容必须是映射</translation>
    </message>
    <message>
        <source>this is not text; UTF-16 needs a byte order mark</source>
        <translation>这不是文本；UTF-16 需要字节顺序标记</translation>
    </message>
    <message>
        <source>%1 is a snapshot of a later version than this release of Gatehouse reads, or has been altered.</source>
        <translation>快照 %1 的版本高于此版本 Gatehouse 所能读取的版本，或已被改动。</translation>
    </message>
    <message>
        <source>%1 is a snapshot that has been cut short or altered: it does not match its SHA-256.</source>
        <translation>快照 %1 已被截断或改动：与其 SHA-256 不符。</translation>
    </message>
    <message>
        <source>this snapshot is malformed</source>
        <translation>此快照格式错误</translation>
    </message>
    <message>
        <source>Only one snapshot can be read at a time. To compare two, use &quot;gatehouse diff&quot;.</source>
        <translation>一次只能读取一个快照。要比较两个快照，请使用 &quot;gatehouse diff&quot;。</translation>
    </message>
    <message>
        <source>the text is nested more than %1 levels deep</source>
        <translation>文本嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>an alias refers to the anchor that contains it</source>
        <translation>别名引用了包含它自身的锚点</translation>
    </message>
    <message>
        <source>aliases expand to more than %1 MiB</source>
        <translation>别名展开后超过 %1 MiB</translation>
    </message>
    <message>
        <source>a key must be plain text; is this a template that was never rendered?</source>
        <translation>键必须是纯文本；这是否是未经渲染的模板？</translation>
    </message>
    <message>
        <source>the merge key &lt;&lt; needs a mapping or a list of mappings</source>
        <translation>合并键 &lt;&lt; 需要映射或映射列表</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>a value that starts with * is an alias, and no such anchor is defined; put it in quotes</source>
        <translation>以 * 开头的值是别名，但未定义对应的锚点；请加上引号</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>这不是有效的 YAML（%1）</translation>
    </message>
    <message>
        <source>the line is indented with a tab; YAML needs spaces</source>
        <translation>此行用制表符缩进；YAML 需要空格</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &quot;%3&quot;.</source>
        <translation>设置 %1 必须是 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>NAMESPACE/NAME</source>
        <translation>NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>a label selector</source>
        <translation>标签选择器</translation>
    </message>
    <message>
        <source>a port number</source>
        <translation>端口号</translation>
    </message>
    <message>
        <source>The context %1 cannot be used: its %2 header would hold a control character.</source>
        <translation>无法使用上下文 %1：其 %2 请求头会包含控制字符。</translation>
    </message>
    <message>
        <source>With this release of Qt, the header %1 can have only one value.</source>
        <translation>在此版本的 Qt 中，请求头 %1 只能有一个值。</translation>
    </message>
    <message>
        <source>no answer for %1 s</source>
        <translation>%1 秒内无响应</translation>
    </message>
    <message>
        <source>its answer is larger than %1 MiB</source>
        <translation>其响应大于 %1 MiB</translation>
    </message>
    <message>
        <source>the connection closed before an answer came</source>
        <translation>连接在收到响应前已关闭</translation>
    </message>
    <message>
        <source>Cannot reach the API server at %1: %2.</source>
        <translation>无法连接 API 服务器 %1：%2。</translation>
    </message>
    <message>
        <source>The API server at %1 does not accept the credentials of the user &quot;%2&quot;.</source>
        <translation>API 服务器 %1 不接受用户“%2”的凭据。</translation>
    </message>
    <message>
        <source>The server at %1 redirects to %2, and Gatehouse follows no redirect.</source>
        <translation>服务器 %1 重定向到 %2，而 Gatehouse 不跟随任何重定向。</translation>
    </message>
    <message>
        <source>The server at %1 answered %2: %3.</source>
        <translation>服务器 %1 返回 %2：%3。</translation>
    </message>
    <message>
        <source>The API server says: %1</source>
        <translation>API 服务器返回：%1</translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server.</source>
        <translation>%1 的响应不像 Kubernetes API 服务器。</translation>
    </message>
    <message>
        <source>Gatehouse is in audit mode and sends nothing but reads.</source>
        <translation>Gatehouse 处于审计模式，只发送读取请求。</translation>
    </message>
    <message>
        <source>it did not print an ExecCredential of %1</source>
        <translation>它未输出 %1 的 ExecCredential</translation>
    </message>
    <message>
        <source>its answer holds neither a token nor a certificate with its key</source>
        <translation>其响应中既没有令牌，也没有证书及其私钥</translation>
    </message>
    <message>
        <source>it printed more than 1 MiB</source>
        <translation>它的输出超过 1 MiB</translation>
    </message>
    <message>
        <source>it did not end within five minutes</source>
        <translation>它未在五分钟内结束</translation>
    </message>
    <message>
        <source>The user &quot;%1&quot; cannot log in through %2: %3.</source>
        <translation>用户“%1”无法通过 %2 登录：%3。</translation>
    </message>
    <message>
        <source>that program is not installed, or not on PATH</source>
        <translation>该程序未安装，或不在 PATH 中</translation>
    </message>
    <message>
        <source>it needs a terminal; start Gatehouse from one</source>
        <translation>它需要终端；请从终端启动 Gatehouse</translation>
    </message>
    <message>
        <source>it cannot be started</source>
        <translation>它无法启动</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>它已崩溃</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>它以状态码 %1 退出</translation>
    </message>
    <message>
        <source>%1 is not base64</source>
        <translation>%1 不是 base64</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>this is not a kubeconfig</source>
        <translation>这不是 kubeconfig</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1; name one with --kubeconfig, read files with --from, or try &quot;gatehouse lab&quot;.</source>
        <translation>%1 处没有 kubeconfig；请用 --kubeconfig 指定，用 --from 读取文件，或试试 &quot;gatehouse lab&quot;。</translation>
    </message>
    <message>
        <source>the server must be an address such as https://example.com:6443</source>
        <translation>服务器必须是地址，如 https://example.com:6443</translation>
    </message>
    <message>
        <source>the proxy must be an http or socks5 address</source>
        <translation>代理必须是 http 或 socks5 地址</translation>
    </message>
    <message>
        <source>a plugin needs a command</source>
        <translation>插件需要 command</translation>
    </message>
    <message>
        <source>a plugin&apos;s apiVersion must be %1 or %2</source>
        <translation>插件的 apiVersion 必须是 %1 或 %2</translation>
    </message>
    <message>
        <source>interactiveMode must be Never, IfAvailable or Always</source>
        <translation>interactiveMode 必须是 Never、IfAvailable 或 Always</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>the auth-provider of the user %1 holds no id-token; run kubectl once, or use an exec plugin</source>
        <translation>用户 %1 的 auth-provider 中没有 id-token；请运行一次 kubectl，或使用 exec 插件</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>其中没有任何上下文</translation>
    </message>
    <message>
        <source>%1 has no current context; choose one with --context (%2).</source>
        <translation>%1 没有当前上下文；请用 --context 选择一个（%2）。</translation>
    </message>
    <message>
        <source>%1 has no context &quot;%2&quot;; choose one with --context (%3).</source>
        <translation>%1 没有上下文“%2”；请用 --context 选择一个（%3）。</translation>
    </message>
    <message>
        <source>there is no cluster &quot;%1&quot;</source>
        <translation>没有集群“%1”</translation>
    </message>
    <message>
        <source>there is no user &quot;%1&quot;</source>
        <translation>没有用户“%1”</translation>
    </message>
    <message>
        <source>To impersonate a group or a uid, name a user too, with --as.</source>
        <translation>要模拟组或 uid，还须用 --as 指定用户。</translation>
    </message>
    <message>
        <source>the list is cut off or malformed</source>
        <translation>列表被截断或格式错误</translation>
    </message>
    <message>
        <source>The watch of %1 is waiting for the login or the API server.</source>
        <translation>对 %1 的监视正在等待登录或 API 服务器。</translation>
    </message>
    <message>
        <source>The API server broke off the watch of %1.</source>
        <translation>API 服务器中断了对 %1 的监视。</translation>
    </message>
    <message>
        <source>You may not watch %1, so they are read again every %2 s.</source>
        <translation>您无权监视 %1，因此每 %2 秒重新读取一次。</translation>
    </message>
    <message>
        <source>The API server sent %1 that cannot be read: %2.</source>
        <translation>API 服务器发送的 %1 无法读取：%2。</translation>
    </message>
    <message>
        <source>You may not %1 %2.</source>
        <translation>您无权对 %2 执行 %1。</translation>
    </message>
    <message>
        <source>You may not %1 %2 in the namespace %3.</source>
        <translation>您无权在命名空间 %3 中对 %2 执行 %1。</translation>
    </message>
    <message>
        <source>saved client key</source>
        <translation>已保存的客户端私钥</translation>
    </message>
    <message>
        <source>saved token</source>
        <translation>已保存的令牌</translation>
    </message>
    <message>
        <source>The keychain&apos;s entry for %1 is damaged, or is from a later release of Gatehouse.</source>
        <translation>密钥环中 %1 的条目已损坏，或来自更高版本的 Gatehouse。</translation>
    </message>
    <message>
        <source>The secret of %1 was saved for another server than %2. Forget it, and add it again.</source>
        <translation>%1 的机密是为 %2 以外的服务器保存的。请忘记该连接，然后重新添加。</translation>
    </message>
    <message>
        <source>The connection needs a name.</source>
        <translation>连接需要名称。</translation>
    </message>
    <message>
        <source>There is a context called %1 already.</source>
        <translation>已存在名为 %1 的上下文。</translation>
    </message>
    <message>
        <source>The server must be an address such as https://example.com:6443.</source>
        <translation>服务器必须是地址，如 https://example.com:6443。</translation>
    </message>
    <message>
        <source>Give either a token, or a client certificate and its key.</source>
        <translation>请提供令牌，或客户端证书及其私钥，二者选一。</translation>
    </message>
    <message>
        <source>There is no saved connection &quot;%1&quot;.</source>
        <translation>没有已保存的连接“%1”。</translation>
    </message>
    <message>
        <source>The secret of %1 cannot be read. %2</source>
        <translation>无法读取 %1 的机密。%2</translation>
    </message>
    <message>
        <source>its certificate authority is not a PEM certificate</source>
        <translation>其证书颁发机构不是 PEM 证书</translation>
    </message>
    <message>
        <source>its client certificate is not a PEM certificate</source>
        <translation>其客户端证书不是 PEM 证书</translation>
    </message>
    <message>
        <source>its client key is not an unencrypted PEM key</source>
        <translation>其客户端私钥不是未加密的 PEM 私钥</translation>
    </message>
    <message>
        <source>its client key does not belong to its client certificate</source>
        <translation>其客户端私钥与客户端证书不匹配</translation>
    </message>
    <message>
        <source>its proxy %1 is not an http or socks5 address</source>
        <translation>其代理 %1 不是 http 或 socks5 地址</translation>
    </message>
    <message>
        <source>The context %1 cannot be used: %2.</source>
        <translation>无法使用上下文 %1：%2。</translation>
    </message>
    <message>
        <source>The lab needs %1 on PATH: etcd is in Debian&apos;s etcd-server, the others in conda-forge&apos;s kubernetes-server. &quot;gatehouse lab --offline&quot; shows the same objects without them.</source>
        <translation>实验环境需要 PATH 中有 %1：etcd 在 Debian 的 etcd-server 中，其余在 conda-forge 的 kubernetes-server 中。&quot;gatehouse lab --offline&quot; 无需这些程序即可显示同一套资源。</translation>
    </message>
    <message>
        <source>The lab&apos;s %1 has stopped: %2</source>
        <translation>实验环境的 %1 已停止：%2</translation>
    </message>
    <message>
        <source>The lab&apos;s pods did not become endpoints within two minutes.</source>
        <translation>实验环境的 Pod 未在两分钟内成为端点。</translation>
    </message>
    <message>
        <source>This machine has slept or its clock has jumped, so Gatehouse is reconnecting.</source>
        <translation>本机曾休眠或时钟发生跳变，Gatehouse 正在重新连接。</translation>
    </message>
    <message>
        <source>Gatehouse is in audit mode and writes nothing.</source>
        <translation>Gatehouse 处于审计模式，不写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing is written while the view of the cluster is not live.</source>
        <translation>集群视图不是实时的期间，不写入任何内容。</translation>
    </message>
    <message>
        <source>There is no context to remember this for.</source>
        <translation>没有可为其保存此设置的上下文。</translation>
    </message>
    <message>
        <source>Audit mode cannot be switched off from within audit mode.</source>
        <translation>不能在审计模式中关闭审计模式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a URL such as https://cafe.example.com/tea.</source>
        <translation>“%1”不是 URL，正确写法如 https://cafe.example.com/tea。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a header such as &quot;X-Forwarded-Proto: http&quot;.</source>
        <translation>“%1”不是请求头，正确写法如 &quot;X-Forwarded-Proto: http&quot;。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 exists and is not from Gatehouse, so nothing was written. Choose another folder.</source>
        <translation>%1 已存在且不是 Gatehouse 生成的，因此未写入任何内容。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>无法运行 %1：%2。</translation>
    </message>
    <message>
        <source>NGINX refuses the configuration even without any Ingress: %1</source>
        <translation>即使不含任何 Ingress，NGINX 也拒绝该配置：%1</translation>
    </message>
    <message>
        <source>%1 is not NGINX 1.19.5 or later.</source>
        <translation>%1 不是 NGINX 1.19.5 或更高版本。</translation>
    </message>
    <message>
        <source>NGINX is not installed. Install it, or name its program in GATEHOUSE_NGINX.</source>
        <translation>未安装 NGINX。请安装，或在 GATEHOUSE_NGINX 中指定其程序。</translation>
    </message>
    <message>
        <source>NGINX did not take the configuration: %1</source>
        <translation>NGINX 未加载该配置：%1</translation>
    </message>
    <message>
        <source>NGINX did not take the configuration within a minute.</source>
        <translation>NGINX 未在一分钟内加载该配置。</translation>
    </message>
    <message>
        <source>NGINX has stopped. %1</source>
        <translation>NGINX 已停止。%1</translation>
    </message>
    <message>
        <source>an entry has only code, name, kind, host, path and reason</source>
        <translation>条目只能包含 code、name、kind、host、path 和 reason</translation>
    </message>
    <message>
        <source>an entry needs a code, a name and a reason</source>
        <translation>条目必须包含 code、name 和 reason</translation>
    </message>
    <message>
        <source>there is no finding with the code &quot;%1&quot;</source>
        <translation>没有代码为“%1”的问题</translation>
    </message>
    <message>
        <source>the file needs &quot;version: 1&quot; and a list under &quot;accepted&quot;</source>
        <translation>文件必须包含 &quot;version: 1&quot;，且 &quot;accepted&quot; 下须有一个列表</translation>
    </message>
    <message>
        <source>A minion inherits it from its master.</source>
        <translation>minion 会从其 master 继承它。</translation>
    </message>
    <message>
        <source>A minion drops it; set it on the master.</source>
        <translation>minion 会丢弃它；请在 master 上设置。</translation>
    </message>
    <message>
        <source>A master drops it; set it on the minion.</source>
        <translation>master 会丢弃它；请在 minion 上设置。</translation>
    </message>
    <message>
        <source>On a master it counts for the host, and on a minion for its own paths.</source>
        <translation>在 master 上对主机生效，在 minion 上对其自身的路径生效。</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>它必须是 %1。</translation>
    </message>
    <message>
        <source>The default is %1.</source>
        <translation>默认值为 %1。</translation>
    </message>
    <message>
        <source>In NGINX it becomes %1.</source>
        <translation>在 NGINX 中对应 %1。</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>它需要 %1。</translation>
    </message>
    <message>
        <source>This controller ignores it.</source>
        <translation>此控制器会忽略它。</translation>
    </message>
    <message>
        <source>The controller does not know this annotation.</source>
        <translation>控制器不识别此注解。</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>旧：%1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新：%1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was NOT verified.</source>
        <translation>服务器的证书未经验证！</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>%1, taken %2</source>
        <translation>%1，创建于 %2</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>其 SHA-256</translation>
    </message>
    <message>
        <source>Shows only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>All are the defaults.</source>
        <translation>全部为默认值。</translation>
    </message>
    <message>
        <source>Blind spots</source>
        <translation>盲区</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>In sum</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Uncertain: %1.</source>
        <translation>不确定：%1。</translation>
    </message>
    <message>
        <source>Gatehouse report of %1</source>
        <translation>%1 的 Gatehouse 报告</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Ingress</source>
        <translation>Ingress</translation>
    </message>
    <message>
        <source>TLS / backend</source>
        <translation>TLS / 后端</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Ingresses</source>
        <translation>Ingress</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>有效性</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期时间</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>颁发者</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>No longer served: %1.</source>
        <translation>不再提供服务：%1。</translation>
    </message>
    <message>
        <source>The rollout of %1 has ended.</source>
        <translation>%1 的滚动更新已结束。</translation>
    </message>
    <message>
        <source>endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>%1 changes: %2</source>
        <translation>%1 有变化：%2</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which may put it back as it was.</source>
        <translation>%1 归 %2 管理，后者可能将其改回原样。</translation>
    </message>
    <message>
        <source>To make it last, save the change as a file (--save) and make it at its source.</source>
        <translation>要使变更持久，请将其保存为文件（--save），并在源头进行修改。</translation>
    </message>
    <message>
        <source>This was calculated locally, without the API server&apos;s checks and defaults, because %1.</source>
        <translation>此结果在本地推算，未经 API 服务器检查，也不含其默认值，因为 %1。</translation>
    </message>
    <message>
        <source>Left out, because Gatehouse does not handle the kind: %1.</source>
        <translation>已跳过，因为 Gatehouse 不处理该资源类型：%1。</translation>
    </message>
    <message>
        <source>Disruptive</source>
        <translation>有中断风险</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Gaps on the way</source>
        <translation>过程中的服务空档</translation>
    </message>
    <message>
        <source>Owned by another tool</source>
        <translation>由其他工具管理</translation>
    </message>
    <message>
        <source>No route changes.</source>
        <translation>路由没有变化。</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>Resolved findings</source>
        <translation>已解决的问题</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Gatehouse report of %1, %2</source>
        <translation>%1 的 Gatehouse 报告，%2</translation>
    </message>
    <message>
        <source>Controller: %1</source>
        <translation>控制器：%1</translation>
    </message>
    <message>
        <source>Also here: %1; see it with --ingress-class %2</source>
        <translation>这里还有：%1；可用 --ingress-class %2 查看</translation>
    </message>
    <message>
        <source>Blind spot: %1</source>
        <translation>盲区：%1</translation>
    </message>
    <message>
        <source>ATTENTION: %1</source>
        <translation>【注意】%1</translation>
    </message>
    <message>
        <source>master %1</source>
        <translation>master %1</translation>
    </message>
    <message>
        <source>checks %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>lost to %1</source>
        <translation>被 %1 占用</translation>
    </message>
    <message>
        <source>(the host)</source>
        <translation>（主机）</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1，因为 %2</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>%1 到期</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>由 %1 使用</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>%1, certificate NOT verified</source>
        <translation>%1，证书未经验证！</translation>
    </message>
    <message>
        <source>context %1 (%2) as %3</source>
        <translation>上下文 %1（%2），用户 %3</translation>
    </message>
    <message>
        <source>the snapshot %1, taken %2 of %3</source>
        <translation>快照 %1（于 %2 取自 %3）</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>未提供服务</translation>
    </message>
    <message>
        <source>Uncertain verdicts</source>
        <translation>不确定的判定</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>响应：%1</translation>
    </message>
    <message>
        <source>It cannot start</source>
        <translation>无法开始</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Routes that these pods serve</source>
        <translation>这些 Pod 服务的路由</translation>
    </message>
    <message>
        <source>None that is visible.</source>
        <translation>没有可见的路由。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The rollout of %1 has stopped, because %2. %3.</source>
        <translation>%1 的滚动更新已停滞，因为 %2。%3。</translation>
    </message>
    <message>
        <source>%1 is rolling. %2.</source>
        <translation>%1 正在滚动更新。%2。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>master</source>
        <translation>master</translation>
    </message>
    <message>
        <source>minion</source>
        <translation>minion</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>/ (default backend)</source>
        <translation>/（默认后端）</translation>
    </message>
    <message>
        <source>cluster IP</source>
        <translation>集群 IP</translation>
    </message>
    <message>
        <source>%1 %2 on port %3, every %4 s</source>
        <translation>%1 %2，端口 %3，每 %4 秒一次</translation>
    </message>
    <message>
        <source>TCP on port %1, every %2 s</source>
        <translation>TCP，端口 %1，每 %2 秒一次</translation>
    </message>
    <message>
        <source>gRPC on port %1, every %2 s</source>
        <translation>gRPC，端口 %1，每 %2 秒一次</translation>
    </message>
    <message>
        <source>a command, every %1 s</source>
        <translation>命令，每 %1 秒一次</translation>
    </message>
    <message>
        <source>%1 every %2 s</source>
        <translation>%1，每 %2 秒一次</translation>
    </message>
    <message>
        <source>TLS, wrong certificate</source>
        <translation>TLS，证书不符</translation>
    </message>
    <message>
        <source>TLS, expires %1</source>
        <translation>TLS，%1 过期</translation>
    </message>
    <message>
        <source>TLS, expired %1</source>
        <translation>TLS，已于 %1 过期</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>对您不可见</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>none found, settings assumed</source>
        <translation>未找到，设置为假定值</translation>
    </message>
    <message>
        <source>release %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>open source NGINX</source>
        <translation>开源版 NGINX</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类 %1</translation>
    </message>
    <message>
        <source>rules of 2019</source>
        <translation>2019 年的规则</translation>
    </message>
    <message>
        <source>This API server is too old for today&apos;s controller; for the controller of 2019, use --rules legacy.</source>
        <translation>此 API 服务器对当前的控制器而言过旧；对于 2019 年的控制器，请使用 --rules legacy。</translation>
    </message>
    <message>
        <source>Kubernetes has not acted on the last step</source>
        <translation>Kubernetes 尚未处理上一步</translation>
    </message>
    <message>
        <source>Kubernetes is replacing pods</source>
        <translation>Kubernetes 正在替换 Pod</translation>
    </message>
    <message>
        <source>a pod cannot be created: %1</source>
        <translation>无法创建 Pod：%1</translation>
    </message>
    <message>
        <source>pod %1 is settling</source>
        <translation>Pod %1 处于稳定观察期</translation>
    </message>
    <message>
        <source>after %1 s, %2</source>
        <translation>%1 秒后，%2</translation>
    </message>
    <message>
        <source>past its progress deadline, %1</source>
        <translation>已超过进度期限，%1</translation>
    </message>
    <message>
        <source>%1 has its old template back, but the rollback has not finished: %2.</source>
        <translation>%1 已恢复旧模板，但回滚尚未完成：%2。</translation>
    </message>
    <message>
        <source>Somebody else has given %1 another template, so Gatehouse makes no further changes.</source>
        <translation>其他人已为 %1 设置了另一个模板，因此 Gatehouse 不再进行更改。</translation>
    </message>
    <message>
        <source>Kubernetes has not acted on the last change of %1 yet. To go back anyway, use &quot;undo&quot;.</source>
        <translation>Kubernetes 尚未处理 %1 的上次变更；如仍要回退，请使用 &quot;undo&quot;。</translation>
    </message>
    <message>
        <source>Every pod of %1 now runs the new template.</source>
        <translation>%1 的所有 Pod 现已运行新模板。</translation>
    </message>
    <message>
        <source>The rollout was aborted; every pod of %1 runs the old template.</source>
        <translation>滚动更新已中止；%1 的所有 Pod 都在运行旧模板。</translation>
    </message>
    <message>
        <source>The rollout was rolled back: %1. Every pod of %2 runs the old template.</source>
        <translation>滚动更新已回滚：%1。%2 的所有 Pod 都在运行旧模板。</translation>
    </message>
    <message>
        <source>%1 has no container &quot;%2&quot;; it has %3.</source>
        <translation>%1 没有容器“%2”；它有 %3。</translation>
    </message>
    <message>
        <source>Another Gatehouse is running the rollout of %1.</source>
        <translation>另一个 Gatehouse 正在驱动 %1 的滚动更新。</translation>
    </message>
    <message>
        <source>Gatehouse was told to stop</source>
        <translation>Gatehouse 被要求停止</translation>
    </message>
    <message>
        <source>its pods cannot be watched</source>
        <translation>无法监视其 Pod</translation>
    </message>
    <message>
        <source>adding a pod</source>
        <translation>正在添加 Pod</translation>
    </message>
    <message>
        <source>a write was refused (%1)</source>
        <translation>有一次写入被拒绝（%1）</translation>
    </message>
    <message>
        <source>Another Gatehouse has taken over the rollout of %1.</source>
        <translation>另一个 Gatehouse 已接管 %1 的滚动更新。</translation>
    </message>
    <message>
        <source>%1 is updated in place; no pod was replaced.</source>
        <translation>%1 已原地更新；未替换任何 Pod。</translation>
    </message>
    <message>
        <source>%1 is scaled from %2 to %3.</source>
        <translation>%1 的副本数已从 %2 调整为 %3。</translation>
    </message>
    <message>
        <source>%1 has changed since the preview, so nothing was written.</source>
        <translation>%1 在预览之后已有变化，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>No rollout of %1 is under way.</source>
        <translation>%1 没有进行中的滚动更新。</translation>
    </message>
    <message>
        <source>%1 has been deleted, or is no longer visible to you.</source>
        <translation>%1 已被删除，或对您不再可见。</translation>
    </message>
    <message>
        <source>The annotation %1 of %2 is damaged, or was written by a later release of Gatehouse.</source>
        <translation>%2 的注解 %1 已损坏，或由更高版本的 Gatehouse 写入。</translation>
    </message>
    <message>
        <source>Gatehouse has never rolled %1, so there is nothing to undo.</source>
        <translation>Gatehouse 从未对 %1 做过滚动更新，因此没有可撤销的内容。</translation>
    </message>
    <message>
        <source>it has been paused</source>
        <translation>它已被暂停</translation>
    </message>
    <message>
        <source>it is past its progress deadline</source>
        <translation>它已超过进度期限</translation>
    </message>
    <message>
        <source>Going back: %1 new, %2 old; %3 Ready of %4 wanted</source>
        <translation>正在回退：%1 个新，%2 个旧；%3 个就绪，期望 %4 个</translation>
    </message>
    <message>
        <source>%1 new, %2 old; %3 Ready of %4 wanted</source>
        <translation>%1 个新，%2 个旧；%3 个就绪，期望 %4 个</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>The change is disruptive, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>此变更有中断风险，因此需要 --allow-disruptive。未写入任何内容。</translation>
    </message>
    <message>
        <source>it runs, but its readiness probe does not pass</source>
        <translation>它在运行，但未通过就绪探针</translation>
    </message>
    <message>
        <source>it has not been scheduled</source>
        <translation>它尚未被调度</translation>
    </message>
    <message>
        <source>somebody else has changed its spec</source>
        <translation>其他人修改了它的 spec</translation>
    </message>
    <message>
        <source>its new pods keep being evicted or removed</source>
        <translation>其新 Pod 不断被驱逐或移除</translation>
    </message>
    <message>
        <source>pod %1 is still terminating</source>
        <translation>Pod %1 仍在终止中</translation>
    </message>
    <message>
        <source>a pod has not been created</source>
        <translation>有一个 Pod 尚未创建</translation>
    </message>
    <message>
        <source>pod %1 is not Ready</source>
        <translation>Pod %1 未就绪</translation>
    </message>
    <message>
        <source>pod %1 failed while it was settling</source>
        <translation>Pod %1 在稳定观察期内发生故障</translation>
    </message>
    <message>
        <source>%1 has no earlier revision to go back to.</source>
        <translation>%1 没有可回退到的更早修订版本。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>没有 %1。</translation>
    </message>
    <message>
        <source>A rollout of %1 is already under way; resume or abort that one.</source>
        <translation>%1 已有进行中的滚动更新；请继续或中止它。</translation>
    </message>
    <message>
        <source>it must be a whole number, 0 or more</source>
        <translation>它必须是不小于 0 的整数</translation>
    </message>
    <message>
        <source>a name must have 1 to 63 small letters, digits and inner dashes</source>
        <translation>名称必须由 1 到 63 个小写字母、数字和连字符组成，连字符不能在首尾</translation>
    </message>
    <message>
        <source>the name %1 is used twice</source>
        <translation>名称 %1 被使用了两次</translation>
    </message>
    <message>
        <source>this is not the name of a label</source>
        <translation>这不是有效的标签名称</translation>
    </message>
    <message>
        <source>a label&apos;s value must be a string of at most 63 letters, digits and inner dashes, dots or underscores</source>
        <translation>标签的值必须是字符串，最多 63 个字母、数字、连字符、点或下划线，后三者不能在首尾</translation>
    </message>
    <message>
        <source>the template&apos;s labels must have this pair too</source>
        <translation>模板的标签中也必须有此键值对</translation>
    </message>
    <message>
        <source>a pod needs a container</source>
        <translation>Pod 需要容器</translation>
    </message>
    <message>
        <source>pods that are kept running must have Always</source>
        <translation>需持续运行的 Pod 必须设为 Always</translation>
    </message>
    <message>
        <source>pods that are kept running cannot have a deadline</source>
        <translation>需持续运行的 Pod 不能设置期限</translation>
    </message>
    <message>
        <source>a volume has one source only</source>
        <translation>一个卷只能有一个来源</translation>
    </message>
    <message>
        <source>it must be the name of an image, without spaces</source>
        <translation>它必须是镜像名称，不含空格</translation>
    </message>
    <message>
        <source>a variable needs a name of printable ASCII without =</source>
        <translation>变量名必须由可打印的 ASCII 字符组成，且不含 =</translation>
    </message>
    <message>
        <source>it must be a string, so put it in quotes</source>
        <translation>它必须是字符串，请加上引号</translation>
    </message>
    <message>
        <source>a variable has value or valueFrom, but not both</source>
        <translation>变量可以有 value 或 valueFrom，但不能两者都有</translation>
    </message>
    <message>
        <source>there is no volume &quot;%1&quot;</source>
        <translation>没有卷“%1”</translation>
    </message>
    <message>
        <source>a port must be a number from 1 to 65535</source>
        <translation>端口必须是 1 到 65535 之间的数字</translation>
    </message>
    <message>
        <source>a port&apos;s name must have at most 15 small letters, digits and inner dashes, and a letter among them</source>
        <translation>端口名称最多由 15 个小写字母、数字和连字符组成，连字符不能在首尾，且至少含一个字母</translation>
    </message>
    <message>
        <source>it must be TCP, UDP or SCTP</source>
        <translation>它必须是 TCP、UDP 或 SCTP</translation>
    </message>
    <message>
        <source>it must be a quantity such as 500m, 2 or 128Mi, and not below 0</source>
        <translation>它必须是数量（如 500m、2 或 128Mi），且不小于 0</translation>
    </message>
    <message>
        <source>the request is greater than the limit</source>
        <translation>请求值大于限制值</translation>
    </message>
    <message>
        <source>%1 must hold %2 and nothing else.</source>
        <translation>%1 必须且只能包含 %2。</translation>
    </message>
    <message>
        <source>%1 holds %2 and not %3. An update keeps the kind, the namespace and the name.</source>
        <translation>%1 包含的是 %2 而不是 %3。更新不能改变资源类型、命名空间和名称。</translation>
    </message>
    <message>
        <source>Gatehouse writes no Events or status for the class %1, because %2.</source>
        <translation>Gatehouse 不为类 %1 写入 Event 或状态，因为 %2。</translation>
    </message>
    <message>
        <source>it belongs to %1</source>
        <translation>它属于 %1</translation>
    </message>
    <message>
        <source>the controller %1 holds it</source>
        <translation>控制器 %1 占用了它</translation>
    </message>
    <message>
        <source>a real controller may hold it: %1</source>
        <translation>它可能被真实的控制器占用：%1</translation>
    </message>
    <message>
        <source>Now the leader, by Lease %1.</source>
        <translation>已通过 Lease %1 成为领导者。</translation>
    </message>
    <message>
        <source>No longer the leader of Lease %1.</source>
        <translation>不再是 Lease %1 的领导者。</translation>
    </message>
    <message>
        <source>The Lease %1 cannot be used. %2</source>
        <translation>无法使用 Lease %1。%2</translation>
    </message>
    <message>
        <source>Audit mode serves only with stand-in keys, without snippets, and writing nothing.</source>
        <translation>审计模式下提供服务时只使用替代私钥，不含配置片段，也不写入任何内容。</translation>
    </message>
    <message>
        <source>Real keys, Events, status and a Lease need a cluster, and the state comes from files.</source>
        <translation>真实私钥、Event、status 和 Lease 都需要集群，而当前状态来自文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address to listen on.</source>
        <translation>“%1”不是可监听的 IP 地址。</translation>
    </message>
    <message>
        <source>HTTP and HTTPS cannot share the port %1.</source>
        <translation>HTTP 和 HTTPS 不能共用端口 %1。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
    <message>
        <source>NGINX has stopped, and is started again.</source>
        <translation>NGINX 已停止，正在重新启动。</translation>
    </message>
    <message>
        <source>The view of the cluster is live again.</source>
        <translation>集群视图已恢复实时。</translation>
    </message>
    <message>
        <source>%1 The last configuration goes on serving.</source>
        <translation>%1 将继续使用上一份配置提供服务。</translation>
    </message>
    <message>
        <source>it stands in for a default port</source>
        <translation>它已用于代替默认端口</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>已搁置：%1</translation>
    </message>
    <message>
        <source>Secret %1 is missing or invalid, so its last good content stays in use.</source>
        <translation>Secret %1 已不存在或已损坏，因此继续使用其最后的有效内容。</translation>
    </message>
    <message>
        <source>%1 is not a settings file of this release of Gatehouse. Upgrade, or move the file away.</source>
        <translation>%1 不是此版本 Gatehouse 的设置文件。请升级，或移走该文件。</translation>
    </message>
    <message>
        <source>%1 is not a draft of this release of Gatehouse.</source>
        <translation>%1 不是此版本 Gatehouse 的草稿。</translation>
    </message>
    <message>
        <source>%1 is not a history file of this release of Gatehouse.</source>
        <translation>%1 不是此版本 Gatehouse 的历史文件。</translation>
    </message>
    <message>
        <source>There is no change &quot;%1&quot;; &quot;gatehouse history&quot; lists them.</source>
        <translation>没有变更“%1”；&quot;gatehouse history&quot; 可列出所有变更。</translation>
    </message>
    <message>
        <source>Another Gatehouse is working on the change %1.</source>
        <translation>另一个 Gatehouse 正在处理变更 %1。</translation>
    </message>
    <message>
        <source>The keychain has no entry &quot;%1&quot;.</source>
        <translation>密钥环中没有条目“%1”。</translation>
    </message>
    <message>
        <source>The keychain is locked, or access to it was denied.</source>
        <translation>密钥环已锁定，或访问被拒绝。</translation>
    </message>
    <message>
        <source>There is no keychain to use (%1).</source>
        <translation>没有可用的密钥环（%1）。</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>密钥环无响应。</translation>
    </message>
    <message>
        <source>Another Gatehouse is writing %1. Try again.</source>
        <translation>另一个 Gatehouse 正在写入 %1。请重试。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a namespace.</source>
        <translation>“%1”不是有效的命名空间名称。</translation>
    </message>
    <message>
        <source>Preview a fi&amp;le…</source>
        <translation>预览文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Open manifests</source>
        <translation>打开清单</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json);;All files (*)</source>
        <translation>清单 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Undo the la&amp;st change…</source>
        <translation>撤销上次变更(&amp;S)…</translation>
    </message>
    <message>
        <source>Preview &amp;fix…</source>
        <translation>预览修复(&amp;F)…</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation>PEM 文件 (*.pem *.crt *.key);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Preview &amp;deletion…</source>
        <translation>预览删除(&amp;D)…</translation>
    </message>
    <message>
        <source>F&amp;inish this change…</source>
        <translation>完成此变更(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Undo this change…</source>
        <translation>撤销此变更(&amp;U)…</translation>
    </message>
    <message>
        <source>The text of %1 is not available.</source>
        <translation>无法获取 %1 的文本。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete a ReplicationController</source>
        <translation>删除 ReplicationController</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete them too</source>
        <translation>一并删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Change — %1</source>
        <translation>变更 — %1</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as file…</source>
        <translation>另存为文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>变更内容</translation>
    </message>
    <message>
        <source>&amp;Wait for the controller after each stage</source>
        <translation>每个阶段后等待控制器(&amp;W)</translation>
    </message>
    <message>
        <source>Pause after the &amp;first host</source>
        <translation>在第一个主机之后暂停(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Take the fields away from the other tool</source>
        <translation>从其他工具接管这些字段(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;kip the kinds that Gatehouse does not handle</source>
        <translation>跳过 Gatehouse 不处理的资源类型(&amp;K)</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>撤销变更</translation>
    </message>
    <message>
        <source>Finish a change</source>
        <translation>完成变更</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Preview adds the API server&apos;s checks and the diff.</source>
        <translation>“预览”会补充 API 服务器的检查结果和差异。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the change</source>
        <translation>保存变更</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Gatehouse does not apply %1. Take that out, or skip it.</source>
        <translation>Gatehouse 不应用 %1。请将其移除或跳过。</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Paste YAML here, or drop or open a file.</source>
        <translation>在此粘贴 YAML，或拖入、打开文件。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>This is your draft from earlier, which was not applied.</source>
        <translation>这是您之前的草稿，尚未应用。</translation>
    </message>
    <message>
        <source>This text may hold secret values, so no draft of it is kept.</source>
        <translation>此文本可能含有机密值，因此不保留草稿。</translation>
    </message>
    <message>
        <source>Part of this change, but not shown because of secret values: %1.</source>
        <translation>属于此变更，但因含有机密值而不显示：%1。</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>未显示的内容</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Ctrl+Space lists the annotations. The one under the cursor is explained here.</source>
        <translation>按 Ctrl+Space 列出注解。光标位于注解所在行时，此处会说明其作用。</translation>
    </message>
    <message>
        <source>Snapshots and manifests (*.json *.yaml *.yml);;All files (*)</source>
        <translation>快照和清单 (*.json *.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The old state</source>
        <translation>旧状态</translation>
    </message>
    <message>
        <source>The new state</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>Empty: %1 as it is now</source>
        <translation>留空：%1 的当前状态</translation>
    </message>
    <message>
        <source>Effect on traffic</source>
        <translation>对流量的影响</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比较(&amp;O)</translation>
    </message>
    <message>
        <source>Compare shows the effect on traffic here, and the objects beside it.</source>
        <translation>“比较”会在此显示对流量的影响，并在旁边显示对象。</translation>
    </message>
    <message>
        <source>Name the old state.</source>
        <translation>请指定旧状态。</translation>
    </message>
    <message>
        <source>Standard input cannot be read twice; name the new state.</source>
        <translation>标准输入不能读取两次；请指定新状态。</translation>
    </message>
    <message>
        <source>Reading both…</source>
        <translation>正在读取两个状态…</translation>
    </message>
    <message>
        <source>… Select one path to see the rest.</source>
        <translation>… 选择一个路径以查看其余内容。</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>添加连接</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>As for --context</source>
        <translation>与 --context 所用的名称相同</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>证书颁发机构</translation>
    </message>
    <message>
        <source>A PEM file; empty if the system trusts the server</source>
        <translation>PEM 文件；如果系统信任该服务器则留空</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Not needed with a client certificate and key</source>
        <translation>使用客户端证书和密钥时无需填写</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>令牌(&amp;T)</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>A PEM file</source>
        <translation>PEM 文件</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>客户端私钥</translation>
    </message>
    <message>
        <source>A PEM file, which is not needed afterwards</source>
        <translation>PEM 文件，添加后不再需要</translation>
    </message>
    <message>
        <source>The token or key goes to the system keychain and nowhere else. Your kubeconfig stays as it is.</source>
        <translation>令牌或私钥只存入系统密钥环，不会存到别处。您的 kubeconfig 保持不变。</translation>
    </message>
    <message>
        <source>&amp;Add and open</source>
        <translation>添加并打开(&amp;A)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Give the name of a file, not its content.</source>
        <translation>请提供文件名，而不是文件内容。</translation>
    </message>
    <message>
        <source>Asking the keychain…</source>
        <translation>正在访问密钥环…</translation>
    </message>
    <message>
        <source>&amp;Open without saving</source>
        <translation>打开但不保存(&amp;O)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Open c&amp;ontext…</source>
        <translation>打开上下文(&amp;O)…</translation>
    </message>
    <message>
        <source>A&amp;dd connection…</source>
        <translation>添加连接(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;This context…</source>
        <translation>此上下文(&amp;T)…</translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation>重新读取(&amp;A)</translation>
    </message>
    <message>
        <source>%1 as of %2</source>
        <translation>%1，截至 %2</translation>
    </message>
    <message>
        <source>Choose a context</source>
        <translation>选择上下文</translation>
    </message>
    <message>
        <source>all namespaces</source>
        <translation>所有命名空间</translation>
    </message>
    <message>
        <source>AUDIT MODE: read-only</source>
        <translation>审计模式：只读</translation>
    </message>
    <message>
        <source>server not verified</source>
        <translation>服务器未经验证</translation>
    </message>
    <message>
        <source>Logging in through %1…</source>
        <translation>正在通过 %1 登录…</translation>
    </message>
    <message>
        <source>Open a context</source>
        <translation>打开上下文</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name, word, server or user</source>
        <translation>按名称、标记词、服务器或用户搜索</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>&amp;Add connection…</source>
        <translation>添加连接(&amp;A)…</translation>
    </message>
    <message>
        <source>No kubeconfig has a context, and no connection has been added.</source>
        <translation>所有 kubeconfig 中都没有上下文，也未添加任何连接。</translation>
    </message>
    <message>
        <source>(always audit)</source>
        <translation>（始终审计）</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>忘记(&amp;F)…</translation>
    </message>
    <message>
        <source>Only a connection that was added here can be forgotten. Gatehouse never writes a kubeconfig.</source>
        <translation>只能忘记在此添加的连接。Gatehouse 从不写入 kubeconfig。</translation>
    </message>
    <message>
        <source>This permanently removes %1 and its secret from the keychain.</source>
        <translation>这会从密钥环中永久删除 %1 及其机密。</translation>
    </message>
    <message>
        <source>&amp;Forget it</source>
        <translation>忘记(&amp;F)</translation>
    </message>
    <message>
        <source>Forgot %1 and its secret.</source>
        <translation>已忘记 %1 及其机密。</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>No workload that is visible runs the NGINX Ingress Controller for this class, so its settings are assumed.</source>
        <translation>没有可见的工作负载为这个类运行 NGINX Ingress Controller，因此其设置为假定值。</translation>
    </message>
    <message>
        <source>release not known</source>
        <translation>版本未知</translation>
    </message>
    <message>
        <source>class %1, %2</source>
        <translation>类 %1，%2</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>当前显示</translation>
    </message>
    <message>
        <source>To see this controller&apos;s routes, choose it under Edit settings.</source>
        <translation>要查看此控制器的行为，请在“编辑设置”中选择它。</translation>
    </message>
    <message>
        <source>A flag on the command line beats a saved setting, which beats what was discovered.</source>
        <translation>命令行参数优先于已保存的设置，已保存的设置优先于自动发现的值。</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>盲区</translation>
    </message>
    <message>
        <source>%1. Whatever depends on them is shown as not known, and never as missing.</source>
        <translation>%1。依赖它们的内容显示为未知，绝不会显示为缺失。</translation>
    </message>
    <message>
        <source>Copy &amp;name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;URL</source>
        <translation>复制 URL(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;YAML, redacted</source>
        <translation>复制已脱敏的 YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Copy &amp;kubectl line</source>
        <translation>复制 kubectl 命令(&amp;K)</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This row is not one object.</source>
        <translation>此行不是单个对象。</translation>
    </message>
    <message>
        <source>Select a host or a path that is served to see its configuration.</source>
        <translation>选择正在提供服务的主机或路径以查看其配置。</translation>
    </message>
    <message>
        <source>port %1 → %2</source>
        <translation>端口 %1 → %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>gets no traffic</source>
        <translation>收不到流量</translation>
    </message>
    <message>
        <source>It is not ready, so NGINX sends it nothing.</source>
        <translation>它未就绪，因此 NGINX 不向它发送任何请求。</translation>
    </message>
    <message>
        <source>It is a ready endpoint of the Service, so NGINX sends it requests.</source>
        <translation>它是 Service 的就绪端点，因此 NGINX 会向它发送请求。</translation>
    </message>
    <message>
        <source>The pod is Ready, but it is no endpoint for this port, so NGINX sends it nothing.</source>
        <translation>Pod 已就绪，但不是此端口的端点，因此 NGINX 不向它发送任何请求。</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Cluster IP</source>
        <translation>集群 IP</translation>
    </message>
    <message>
        <source>External name</source>
        <translation>外部名称</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>port %1 %2</source>
        <translation>端口 %1 %2</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Save s&amp;napshot…</source>
        <translation>保存快照(&amp;N)…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>E&amp;xport report…</source>
        <translation>导出报告(&amp;X)…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>HTML, CSV or JSON (*.html *.csv *.json)</source>
        <translation>HTML、CSV 或 JSON (*.html *.csv *.json)</translation>
    </message>
    <message>
        <source>Reading the cluster again for the snapshot…</source>
        <translation>正在为快照重新读取所有内容…</translation>
    </message>
    <message>
        <source>No snapshot was saved. %1</source>
        <translation>未保存快照。%1</translation>
    </message>
    <message>
        <source>Saved %1, which holds no secret. SHA-256: %2</source>
        <translation>已保存 %1，其中不含机密。SHA-256：%2</translation>
    </message>
    <message>
        <source>Nothing was exported, because the view is no longer current.</source>
        <translation>未导出任何内容，因为视图已不是最新的。</translation>
    </message>
    <message>
        <source>When certificates expire</source>
        <translation>证书到期时间</translation>
    </message>
    <message>
        <source>The first is %1, %2.</source>
        <translation>最早的是 %1，%2。</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>a year +</source>
        <translation>一年以上</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最近的事件</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Follow the first link of a row</source>
        <translation>打开行中的第一个链接</translation>
    </message>
    <message>
        <source>In the filter: leave out what has a word</source>
        <translation>在筛选框中：排除含有某个词的项</translation>
    </message>
    <message>
        <source>!word</source>
        <translation>!词</translation>
    </message>
    <message>
        <source>In the editor: list the annotations</source>
        <translation>在编辑器中：列出注解</translation>
    </message>
    <message>
        <source>About Gatehouse</source>
        <translation>关于 Gatehouse</translation>
    </message>
    <message>
        <source>Shows what the NGINX Ingress Controller really does with a cluster, and changes it safely.</source>
        <translation>显示 NGINX Ingress Controller 对集群的实际处理，并安全地进行变更。</translation>
    </message>
    <message>
        <source>It is under the Apache License 2.0, and has no account, telemetry or update check. The German and Chinese texts are machine-made and unreviewed.</source>
        <translation>本软件采用 Apache License 2.0，没有账户、遥测或更新检查。德文和中文文本由机器生成，未经审校。</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>perhaps written</source>
        <translation>可能已写入</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Takes back</source>
        <translation>撤销的变更</translation>
    </message>
    <message>
        <source>Picture of the selected host</source>
        <translation>所选主机的示意图</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Minions</source>
        <translation>Minion</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>showing only %1</source>
        <translation>仅显示 %1</translation>
    </message>
    <message>
        <source>no controller found, settings assumed</source>
        <translation>未找到控制器，设置为假定值</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>Edit &amp;settings…</source>
        <translation>编辑设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ch&amp;ange</source>
        <translation>变更(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Gatehouse</source>
        <translation>关于 Gatehouse(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Clea&amp;r the filter</source>
        <translation>清除筛选(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Problems only</source>
        <translation>仅显示有问题的项(&amp;P)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>from files, not live</source>
        <translation>来自文件，非实时</translation>
    </message>
    <message>
        <source>stale since %1</source>
        <translation>自 %1 起未更新</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>%1 What you see may be out of date.</source>
        <translation>%1 您看到的内容可能已过时。</translation>
    </message>
    <message>
        <source>Nothing could be read. Fix the error above and try again.</source>
        <translation>未能读取任何内容。请解决上述故障后重试。</translation>
    </message>
    <message>
        <source>Select a row to see the details.</source>
        <translation>选择一行以查看原因。</translation>
    </message>
    <message>
        <source>Field manager</source>
        <translation>字段管理器</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Host / path</source>
        <translation>主机 / 路径</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Secret / user</source>
        <translation>Secret / 使用者</translation>
    </message>
    <message>
        <source>No Ingress uses a Secret, and there is none that one could use.</source>
        <translation>没有 Ingress 使用 Secret，也没有可供使用的 Secret。</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Route / Service / pod</source>
        <translation>路由 / Service / Pod</translation>
    </message>
    <message>
        <source>No route is served, so there are no endpoints to show.</source>
        <translation>没有路由在提供服务，因此没有可显示的端点。</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Backend / route</source>
        <translation>后端 / 路由</translation>
    </message>
    <message>
        <source>Readiness probe / NGINX Plus health check</source>
        <translation>就绪探针 / NGINX Plus 健康检查</translation>
    </message>
    <message>
        <source>No route is served, so there are no probes to show.</source>
        <translation>没有路由在提供服务，因此没有可显示的探针。</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Workload / pod</source>
        <translation>工作负载 / Pod</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>There is no ReplicationController or Deployment here.</source>
        <translation>这里没有 ReplicationController 或 Deployment。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Fails after</source>
        <translation>失败阈值</translation>
    </message>
    <message>
        <source>Passes after</source>
        <translation>成功阈值</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>NGINX Plus can make a health check of this readiness probe, for each Ingress that asks for one.</source>
        <translation>NGINX Plus 可根据此就绪探针，为每个要求健康检查的 Ingress 生成健康检查。</translation>
    </message>
    <message>
        <source>NGINX Plus can make no health check here, because %1.</source>
        <translation>NGINX Plus 无法在此生成健康检查，因为 %1。</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>no readiness probe</source>
        <translation>无就绪探针</translation>
    </message>
    <message>
        <source>NGINX Plus asks each endpoint for %1 over %2, on the port that takes the traffic.</source>
        <translation>NGINX Plus 在接收流量的端口上，通过 %2 向每个端点请求 %1。</translation>
    </message>
    <message>
        <source>There is no health check, because %1.</source>
        <translation>没有健康检查，因为 %1。</translation>
    </message>
    <message>
        <source>not known: %1</source>
        <translation>未知：%1</translation>
    </message>
    <message>
        <source>none: %1</source>
        <translation>无：%1</translation>
    </message>
    <message>
        <source>&amp;Always audit: never write to this context, from a window or a command</source>
        <translation>始终审计：无论通过窗口还是命令，都绝不写入此上下文(&amp;A)</translation>
    </message>
    <message>
        <source>This context — %1</source>
        <translation>此上下文 — %1</translation>
    </message>
    <message>
        <source>Separated by commas; empty for all</source>
        <translation>以逗号分隔；留空表示全部</translation>
    </message>
    <message>
        <source>For example PRODUCTION; shown in every confirmation</source>
        <translation>例如“生产环境”；显示在每次确认中</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>&amp;Namespaces shown</source>
        <translation>显示的命名空间(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>标记词(&amp;W)</translation>
    </message>
    <message>
        <source>Word c&amp;olour</source>
        <translation>标记颜色(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Undo the last rollout of %1 — %2</source>
        <translation>撤销 %1 的上次滚动更新 — %2</translation>
    </message>
    <message>
        <source>Restart %1 — %2</source>
        <translation>重启 %1 — %2</translation>
    </message>
    <message>
        <source>Update %1 — %2</source>
        <translation>更新 %1 — %2</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>A new pod must stay Ready for</source>
        <translation>新 Pod 须保持就绪的时长</translation>
    </message>
    <message>
        <source>Roll back if a new pod is not Ready within</source>
        <translation>新 Pod 在此时间内未就绪则回滚</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>%1: endpoints not known</source>
        <translation>%1：端点未知</translation>
    </message>
    <message>
        <source>No visible route leads to these pods.</source>
        <translation>没有可见的路由通向这些 Pod。</translation>
    </message>
    <message>
        <source>Pods and routes of the workload</source>
        <translation>工作负载的 Pod 和路由</translation>
    </message>
    <message>
        <source>Select a workload to see its pods and routes here.</source>
        <translation>选择工作负载以在此查看其 Pod 和路由。</translation>
    </message>
    <message>
        <source>Its pods are not listed: %1.</source>
        <translation>未列出其 Pod：%1。</translation>
    </message>
    <message>
        <source>Pods: %1</source>
        <translation>Pod：%1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>与 %1 完全相同</translation>
    </message>
    <message>
        <source>the regular expression %1</source>
        <translation>正则表达式 %1</translation>
    </message>
    <message>
        <source>the regular expression %1, in any case</source>
        <translation>正则表达式 %1，不区分大小写</translation>
    </message>
    <message>
        <source>whatever starts with %1</source>
        <translation>以 %1 开头的任何路径</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1（不确定）</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>The controller accepts it, and Gatehouse has found nothing wrong.</source>
        <translation>控制器接受它，Gatehouse 也未发现问题。</translation>
    </message>
    <message>
        <source>listed twice</source>
        <translation>列出了两次</translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation>%1（争用落败）</translation>
    </message>
    <message>
        <source>Its endpoints are not known, because %1.</source>
        <translation>其端点未知，因为 %1。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Health check</source>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>none, because %1</source>
        <translation>无，因为 %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>Valid from</source>
        <translation>生效时间</translation>
    </message>
    <message>
        <source>Valid until</source>
        <translation>有效期至</translation>
    </message>
    <message>
        <source>Key type</source>
        <translation>私钥类型</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>matches the certificate</source>
        <translation>与证书匹配</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>证书链</translation>
    </message>
    <message>
        <source>Chain, out of order</source>
        <translation>证书链（顺序有误）</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1：已涵盖</translation>
    </message>
    <message>
        <source>%1: NOT covered</source>
        <translation>%1：未涵盖！</translation>
    </message>
    <message>
        <source>Gatehouse cannot judge it: %1.</source>
        <translation>Gatehouse 无法判定它：%1。</translation>
    </message>
    <message>
        <source>The controller accepts it. It never looks at dates, names or the chain.</source>
        <translation>控制器接受它。控制器从不检查日期、名称或证书链。</translation>
    </message>
    <message>
        <source>The controller would not accept it: %1.</source>
        <translation>控制器不会接受它：%1。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Controller settings — %1</source>
        <translation>控制器设置 — %1</translation>
    </message>
    <message>
        <source>These tell Gatehouse how the controller runs. An empty field keeps what is shown in grey. They last until the window closes.</source>
        <translation>这些设置告诉 Gatehouse 控制器如何运行。留空的字段沿用灰色显示的值。设置在窗口关闭前有效。</translation>
    </message>
    <message>
        <source>These tell Gatehouse how the controller runs; the controller itself is not changed. An empty field keeps what is shown in grey. They are saved for this context, and commands use them too.</source>
        <translation>这些设置告诉 Gatehouse 控制器如何运行，不会更改控制器本身。留空的字段沿用灰色显示的值。设置会为此上下文保存，命令也会使用它们。</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Init 容器 %1</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>就绪探针</translation>
    </message>
    <message>
        <source>Liveness</source>
        <translation>存活探针</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>%1 request</source>
        <translation>%1 请求</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>%1 limit</source>
        <translation>%1 限制</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>No probe</source>
        <translation>无探针</translation>
    </message>
    <message>
        <source>A command (see YAML)</source>
        <translation>命令（见 YAML）</translation>
    </message>
    <message>
        <source>port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Seconds before the first check</source>
        <translation>首次检查前的秒数</translation>
    </message>
    <message>
        <source>every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Seconds between checks</source>
        <translation>两次检查之间的秒数</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Seconds that a check may take</source>
        <translation>每次检查允许的秒数</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败次数</translation>
    </message>
    <message>
        <source>Consecutive failures before the probe fails</source>
        <translation>探针判定失败前的连续失败次数</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>然后：%1</translation>
    </message>
    <message>
        <source>This is a prediction; no request was sent.</source>
        <translation>此结果为推算所得；未发送任何请求。</translation>
    </message>
    <message>
        <source>Nothing on this page matches the filter.</source>
        <translation>此页面没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Picture of the &amp;host</source>
        <translation>主机示意图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Notify when a route breaks or a rollout ends</source>
        <translation>路由中断或滚动更新结束时通知(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Gatehouse next starts.</source>
        <translation>语言将在 Gatehouse 下次启动时切换。</translation>
    </message>
    <message>
        <source>This needs a cluster.</source>
        <translation>此操作需要集群。</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>更新(&amp;U)…</translation>
    </message>
    <message>
        <source>See and edit the template, scale, or steer a rollout that is under way.</source>
        <translation>查看和编辑模板、扩缩容，或控制进行中的滚动更新。</translation>
    </message>
    <message>
        <source>&amp;Restart…</source>
        <translation>重启(&amp;R)…</translation>
    </message>
    <message>
        <source>Replace every pod, keeping the current template.</source>
        <translation>替换每个 Pod，并保留当前模板。</translation>
    </message>
    <message>
        <source>Un&amp;do…</source>
        <translation>撤销(&amp;D)…</translation>
    </message>
    <message>
        <source>Roll to the previous template.</source>
        <translation>滚动更新到上一个模板。</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>表单(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Template</source>
        <translation>模板(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Every field of the pod template</source>
        <translation>Pod 模板的所有字段</translation>
    </message>
    <message>
        <source>The workload as YAML</source>
        <translation>工作负载的 YAML</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Line %1: an update keeps the kind, the namespace and the name.</source>
        <translation>第 %1 行：更新不能改变资源类型、命名空间和名称。</translation>
    </message>
    <message>
        <source>The workload has not been read yet.</source>
        <translation>尚未读取工作负载。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>differs from the template</source>
        <translation>与模板不一致</translation>
    </message>
    <message>
        <source>terminating</source>
        <translation>终止中</translation>
    </message>
    <message>
        <source>It differs from the template: %1.</source>
        <translation>它与模板不一致：%1。</translation>
    </message>
    <message>
        <source>Rolling: %1</source>
        <translation>滚动更新中：%1</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>已暂停：%1</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已停止：%1</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>This may disrupt traffic. To go ahead, type %1:</source>
        <translation>这可能会中断流量。如要继续，请输入 %1：</translation>
    </message>
    <message>
        <source>The context&apos;s name</source>
        <translation>上下文的名称</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Calculating the effect…</source>
        <translation>正在推算影响…</translation>
    </message>
    <message>
        <source>Name the change with -f or --delete.</source>
        <translation>请用 -f 或 --delete 指定变更。</translation>
    </message>
    <message>
        <source>Standard input can hold the state or the change, but not both.</source>
        <translation>标准输入可提供状态或变更，但不能同时提供两者。</translation>
    </message>
    <message>
        <source>This is a new preview.</source>
        <translation>这是新的预览。</translation>
    </message>
    <message>
        <source>Apply this in %1?</source>
        <translation>要在 %1 中应用吗？</translation>
    </message>
    <message>
        <source>See &quot;gatehouse --help&quot;.</source>
        <translation>请参阅 &quot;gatehouse --help&quot;。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>There is no flag %1.</source>
        <translation>没有参数 %1。</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 需要一个值：%2。</translation>
    </message>
    <message>
        <source>%1 is a switch, and takes only true or false.</source>
        <translation>%1 是开关，只接受 true 或 false。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有命令 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no flag --%2; see its --help.</source>
        <translation>&quot;%1&quot; 没有参数 --%2；请参阅其 --help。</translation>
    </message>
    <message>
        <source>&quot;gatehouse %1&quot; does not expect &quot;%2&quot;; see its --help.</source>
        <translation>&quot;gatehouse %1&quot; 不接受 &quot;%2&quot;；请参阅其 --help。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 must be a time such as 30s, 2m or 30d, not &quot;%2&quot;.</source>
        <translation>--%1 必须是时长，如 30s、2m 或 30d，而不是“%2”。</translation>
    </message>
    <message>
        <source>--not-included needs --from.</source>
        <translation>--not-included 需要 --from。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind that Gatehouse reads.</source>
        <translation>“%1”不是 Gatehouse 读取的资源类型。</translation>
    </message>
    <message>
        <source>--now must be a time such as 2026-01-31T09:00:00Z.</source>
        <translation>--now 必须是时间，如 2026-01-31T09:00:00Z。</translation>
    </message>
    <message>
        <source>always audit</source>
        <translation>始终审计</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;; see &quot;gatehouse context list&quot;.</source>
        <translation>没有上下文“%1”；请参阅 &quot;gatehouse context list&quot;。</translation>
    </message>
    <message>
        <source>Remembered for %1.</source>
        <translation>已为 %1 保存。</translation>
    </message>
    <message>
        <source>&quot;gatehouse context&quot; needs list, or one of set, add and forget and then a name.</source>
        <translation>&quot;gatehouse context&quot; 后须跟 list，或跟 set、add、forget 之一再加名称。</translation>
    </message>
    <message>
        <source>%1 Nothing was stored.</source>
        <translation>%1 未存储任何内容。</translation>
    </message>
    <message>
        <source>Added %1, with its secret in the keychain.</source>
        <translation>已添加 %1，其机密已存入密钥环。</translation>
    </message>
    <message>
        <source>Name the snapshot&apos;s file with --out, or - for standard output.</source>
        <translation>请用 --out 指定快照文件，- 表示标准输出。</translation>
    </message>
    <message>
        <source>Took a snapshot of %1.</source>
        <translation>已创建 %1 的快照。</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256：%1</translation>
    </message>
    <message>
        <source>It holds every namespace that you may read, whatever -n says.</source>
        <translation>无论 -n 如何指定，它都包含您有权读取的所有命名空间。</translation>
    </message>
    <message>
        <source>&quot;gatehouse diff&quot; needs the old state and the new one, each a snapshot, a file or a folder. Without the new one, that is the cluster.</source>
        <translation>&quot;gatehouse diff&quot; 需要旧状态和新状态，各为快照、文件或文件夹。未指定新状态时，以集群为新状态。</translation>
    </message>
    <message>
        <source>Usage: gatehouse %1 [FLAGS]</source>
        <translation>用法：gatehouse %1 [FLAGS]</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>&quot;gatehouse --help&quot; lists the flags that every command takes.</source>
        <translation>&quot;gatehouse --help&quot; 会列出所有命令通用的参数。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Flags of every command:</source>
        <translation>所有命令通用的参数：</translation>
    </message>
    <message>
        <source>The controller&apos;s settings, which are discovered unless given (turn a switch off with =false):</source>
        <translation>控制器的设置，未指定时自动发现（用 =false 关闭开关）：</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 the answer is no; 2 could not run.</source>
        <translation>退出状态：0 完成；1 结果为否；2 无法运行。</translation>
    </message>
    <message>
        <source>No change has been made from here.</source>
        <translation>尚未从这里做过任何变更。</translation>
    </message>
    <message>
        <source>Name one change at a time.</source>
        <translation>一次只能指定一个变更。</translation>
    </message>
    <message>
        <source>The change %1 of %2: %3</source>
        <translation>变更 %1（%2）：%3</translation>
    </message>
    <message>
        <source>Warning: the certificate of %1 is NOT verified.</source>
        <translation>警告：%1 的证书未经验证！</translation>
    </message>
    <message>
        <source>There is no display for the window; &quot;gatehouse report&quot; needs none.</source>
        <translation>没有可用于窗口的显示环境；&quot;gatehouse report&quot; 不需要显示环境。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>There is no terminal to ask on, so nothing was written; add --yes.</source>
        <translation>没有可用于询问的终端，因此未写入任何内容；请添加 --yes。</translation>
    </message>
    <message>
        <source>%1 [y/N] </source>
        <translation>%1 [y/N] </translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>The lab is ready. Ctrl-C ends it and removes it.</source>
        <translation>实验环境已就绪。按 Ctrl-C 可结束并删除它。</translation>
    </message>
    <message>
        <source>The lab&apos;s objects, offline: there is no cluster to change.</source>
        <translation>实验环境的资源（离线）：没有可变更的集群。</translation>
    </message>
    <message>
        <source>NGINX serves the lab, and responders on loopback answer for its pods. Try:</source>
        <translation>NGINX 正为实验环境提供服务，回环地址上的应答程序代替其 Pod 响应。请尝试：</translation>
    </message>
    <message>
        <source>The lab runs without NGINX. %1</source>
        <translation>实验环境在没有 NGINX 的情况下运行。%1</translation>
    </message>
    <message>
        <source>The lab is a cluster of its own, so it takes no --from, --kubeconfig or --context.</source>
        <translation>实验环境是独立的集群，因此不接受 --from、--kubeconfig 或 --context。</translation>
    </message>
    <message>
        <source>Starting the lab: a real control plane on loopback, in which no container runs…</source>
        <translation>正在启动实验环境：回环地址上的真实控制平面，其中不运行任何容器…</translation>
    </message>
    <message>
        <source>For kubectl or other Gatehouse commands: export KUBECONFIG=%1</source>
        <translation>供 kubectl 或其他 Gatehouse 命令使用：export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>&quot;gatehouse merge&quot; needs one host.</source>
        <translation>&quot;gatehouse merge&quot; 需要一个主机。</translation>
    </message>
    <message>
        <source>--nginx-version must be a version such as 1.27.4.</source>
        <translation>--nginx-version 必须是版本号，如 1.27.4。</translation>
    </message>
    <message>
        <source>It is for NGINX Plus, as the controller is; --open-source leaves out what only Plus has.</source>
        <translation>它与控制器一样面向 NGINX Plus；--open-source 可省略 Plus 独有的内容。</translation>
    </message>
    <message>
        <source>NGINX %1 accepts the configuration.</source>
        <translation>NGINX %1 接受该配置。</translation>
    </message>
    <message>
        <source>NGINX %1 accepts the rest.</source>
        <translation>NGINX %1 接受其余部分。</translation>
    </message>
    <message>
        <source>Snippets, if there are any, were left out; --check-snippets includes them.</source>
        <translation>配置片段（如有）已被省略；--check-snippets 可将其包含在内。</translation>
    </message>
    <message>
        <source>&quot;gatehouse render&quot; needs --out DIR, --check, or both.</source>
        <translation>&quot;gatehouse render&quot; 需要 --out DIR、--check 或两者。</translation>
    </message>
    <message>
        <source>Snippets are other people&apos;s text, so audit mode never hands them to NGINX.</source>
        <translation>配置片段是他人编写的文本，因此审计模式从不将其交给 NGINX。</translation>
    </message>
    <message>
        <source>--%1 must be a port number, not &quot;%2&quot;.</source>
        <translation>--%1 必须是端口号，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 accepts %2 on %3, which is no longer found.</source>
        <translation>%1 接受了 %3 上的 %2，但该问题已不再出现。</translation>
    </message>
    <message>
        <source>&quot;gatehouse rollout&quot; needs one of %1, and then rc/NAME or deploy/NAME.</source>
        <translation>&quot;gatehouse rollout&quot; 后须跟 %1 之一，再跟 rc/NAME 或 deploy/NAME。</translation>
    </message>
    <message>
        <source>--image must be CONTAINER=IMAGE, not &quot;%1&quot;.</source>
        <translation>--image 必须是 CONTAINER=IMAGE，而不是“%1”。</translation>
    </message>
    <message>
        <source>--image CONTAINER=IMAGE and one -f PATH go with &quot;start&quot;, and &quot;start&quot; needs one of them.</source>
        <translation>--image CONTAINER=IMAGE 和单个 -f PATH 用于 &quot;start&quot;，且 &quot;start&quot; 需要其中之一。</translation>
    </message>
    <message>
        <source>--timeout must be more than 0, or no pod could become Ready in time.</source>
        <translation>--timeout 必须大于 0，否则没有 Pod 能及时就绪。</translation>
    </message>
    <message>
        <source>The status is not known: %1.</source>
        <translation>状态未知：%1。</translation>
    </message>
    <message>
        <source>Pause the rollout of %1?</source>
        <translation>要暂停 %1 的滚动更新吗？</translation>
    </message>
    <message>
        <source>Resume the rollout of %1?</source>
        <translation>要继续 %1 的滚动更新吗？</translation>
    </message>
    <message>
        <source>Abort the rollout of %1 and go back?</source>
        <translation>要中止 %1 的滚动更新并回退吗？</translation>
    </message>
    <message>
        <source>&quot;gatehouse scale&quot; needs --replicas with a whole number, 0 or more.</source>
        <translation>&quot;gatehouse scale&quot; 需要 --replicas，其值为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name for a Lease.</source>
        <translation>“%1”不是有效的 Lease 名称。</translation>
    </message>
    <message>
        <source>NGINX is serving. Ctrl-C ends it.</source>
        <translation>NGINX 正在提供服务。按 Ctrl-C 结束。</translation>
    </message>
    <message>
        <source>Responders on loopback stand in for the pods.</source>
        <translation>回环地址上的应答程序代替 Pod 响应。</translation>
    </message>
    <message>
        <source>Requests are passed on to the pods&apos; own addresses.</source>
        <translation>请求会被转发到 Pod 自身的地址。</translation>
    </message>
    <message>
        <source>Certificates are stand-ins, and nobody can log in; --real-keys uses the cluster&apos;s Secrets.</source>
        <translation>证书为替代证书，且任何人都无法登录；--real-keys 可使用集群的 Secret。</translation>
    </message>
    <message>
        <source>Reload %1 is in force.</source>
        <translation>第 %1 次重载已生效。</translation>
    </message>
    <message>
        <source>There is completion for bash only.</source>
        <translation>仅提供 bash 的补全。</translation>
    </message>
    <message>
        <source>%1 %2 s. Ctrl-C cancels.</source>
        <translation>%1 %2 秒。按 Ctrl-C 取消。</translation>
    </message>
    <message>
        <source>&quot;gatehouse trace&quot; needs one URL.</source>
        <translation>&quot;gatehouse trace&quot; 需要一个 URL。</translation>
    </message>
    <message>
        <source>Roll %1?</source>
        <translation>要滚动更新 %1 吗？</translation>
    </message>
    <message>
        <source>Update %1?</source>
        <translation>要更新 %1 吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a workload, as rc/NAME and deploy/NAME do.</source>
        <translation>“%1”未指定工作负载，正确写法如 rc/NAME 或 deploy/NAME。</translation>
    </message>
    <message>
        <source>Updating a workload needs a cluster.</source>
        <translation>更新工作负载需要集群。</translation>
    </message>
    <message>
        <source>Served without its protection</source>
        <translation>将在没有原有保护的情况下提供服务</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>Stopped as requested. Run it again for the rest.</source>
        <translation>Gatehouse 被要求停止；请再次运行以完成其余部分。</translation>
    </message>
    <message>
        <source>The vcluster %1 is running, and Gatehouse would race its syncer.</source>
        <translation>vcluster %1 正在运行，Gatehouse 会与其同步器竞争。</translation>
    </message>
    <message>
        <source>Whether the vcluster %1 is running is not visible to you, and Gatehouse might race its syncer.</source>
        <translation>vcluster %1 是否正在运行对您不可见，Gatehouse 可能会与其同步器竞争。</translation>
    </message>
    <message>
        <source>%1 Nothing was written; pause it, or use --even-if-running.</source>
        <translation>%1 未写入任何内容；请暂停它，或用 --even-if-running 强制执行。</translation>
    </message>
    <message>
        <source>Nothing was written, because the drift has changed since the preview.</source>
        <translation>未写入任何内容，因为漂移在预览之后发生了变化。</translation>
    </message>
    <message>
        <source>The answer is not a list of Ingresses.</source>
        <translation>响应不是 Ingress 列表。</translation>
    </message>
    <message>
        <source>The vcluster %1 has the copy %2, so it maps its namespaces in another way than Gatehouse would, and cannot be compared.</source>
        <translation>vcluster %1 拥有副本 %2，说明其命名空间映射方式与 Gatehouse 不同，无法比较。</translation>
    </message>
    <message>
        <source>The virtual cluster %1 is not visible, so nothing is known of its drift. %2</source>
        <translation>虚拟集群 %1 不可见，因此无法得知其漂移情况。%2</translation>
    </message>
    <message>
        <source>The context %1 is the host itself, and not a virtual cluster.</source>
        <translation>上下文 %1 是宿主集群本身，而不是虚拟集群。</translation>
    </message>
    <message>
        <source>The host cannot be compared, because %1.</source>
        <translation>无法比较宿主集群，因为 %1。</translation>
    </message>
    <message>
        <source>The host&apos;s Ingresses must be in files that can be read twice.</source>
        <translation>宿主集群的 Ingress 必须位于可读取两次的文件中。</translation>
    </message>
    <message>
        <source>From vclusters</source>
        <translation>来自 vcluster</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>宿主集群中</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The vcluster %1 in %2 is %3. It is compared by the rules of 0.%4.</source>
        <translation>%2 中的 vcluster %1：%3。按 0.%4 的规则比较。</translation>
    </message>
    <message>
        <source>Gatehouse does not read the kind %1.</source>
        <translation>Gatehouse 不读取资源类型 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a vcluster.</source>
        <translation>“%1”不是有效的 vcluster 名称。</translation>
    </message>
    <message>
        <source>Gatehouse supports vcluster 0.15 and later.</source>
        <translation>Gatehouse 支持 vcluster 0.15 及更高版本。</translation>
    </message>
    <message>
        <source>Multi-namespace mode needs a --vcluster-version of 0.25 or older.</source>
        <translation>多命名空间模式要求 --vcluster-version 为 0.25 或更早版本。</translation>
    </message>
    <message>
        <source>--sync-labels needs a --vcluster-version of 0.20 or older.</source>
        <translation>--sync-labels 要求 --vcluster-version 为 0.20 或更早版本。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>vcluster</source>
        <translation>vcluster</translation>
    </message>
    <message>
        <source>Virtual name</source>
        <translation>虚拟名称</translation>
    </message>
    <message>
        <source>vclusters</source>
        <translation>vcluster</translation>
    </message>
    <message>
        <source>vcluster / virtual Ingress</source>
        <translation>vcluster / 虚拟 Ingress</translation>
    </message>
    <message>
        <source>No vcluster has a workload or an Ingress here.</source>
        <translation>这里没有任何 vcluster 的工作负载或 Ingress。</translation>
    </message>
    <message>
        <source>The context of the selected vcluster</source>
        <translation>通往所选 vcluster 的上下文</translation>
    </message>
    <message>
        <source>In the virtual cluster</source>
        <translation>虚拟集群中</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>不存在。</translation>
    </message>
    <message>
        <source>no context</source>
        <translation>无上下文</translation>
    </message>
    <message>
        <source>Pairing a vcluster with a context needs a live host.</source>
        <translation>将 vcluster 与上下文配对需要实时连接的宿主集群。</translation>
    </message>
    <message>
        <source>Pair %1 with</source>
        <translation>将 %1 配对到</translation>
    </message>
    <message>
        <source>Select a vcluster to pair it with a context.</source>
        <translation>请选择一个 vcluster，以便与上下文配对。</translation>
    </message>
    <message>
        <source>The tenant is not told of this: vcluster does not copy the controller&apos;s events back.</source>
        <translation>租户不会得知此事：vcluster 不会回传控制器的事件。</translation>
    </message>
    <message>
        <source>contest</source>
        <translation>争用</translation>
    </message>
    <message>
        <source>won</source>
        <translation>胜出</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>落败</translation>
    </message>
    <message>
        <source>no copy</source>
        <translation>无副本</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1（已不存在）</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>No drift</source>
        <translation>无漂移</translation>
    </message>
    <message>
        <source>vcluster %1</source>
        <translation>vcluster %1</translation>
    </message>
    <message>
        <source>Only the host&apos;s copies are shown. Pair the vcluster with a context of your kubeconfig to compare them with its own Ingresses.</source>
        <translation>仅显示宿主集群上的副本。将此 vcluster 与 kubeconfig 中的某个上下文配对，即可将副本与它自己的 Ingress 进行比较。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>unknown; the latest is assumed</source>
        <translation>未知；假定为最新版本</translation>
    </message>
    <message>
        <source>Paired with</source>
        <translation>已配对到</translation>
    </message>
    <message>
        <source>not paired</source>
        <translation>未配对</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 比较…</translation>
    </message>
    <message>
        <source>The status of the host&apos;s copies is written to the virtual Ingresses. That is not in the history, and is not undone.</source>
        <translation>宿主集群副本的状态会写入虚拟 Ingress。此操作不记入历史，也不会被撤销。</translation>
    </message>
    <message>
        <source>An Ingress whose name on the host is taken still has no copy; rename one of the two.</source>
        <translation>名称在宿主集群中已被占用的 Ingress 仍然没有副本；请重命名其中之一。</translation>
    </message>
    <message>
        <source>The two clusters are in step.</source>
        <translation>两个集群已一致。</translation>
    </message>
    <message>
        <source>Warning: this deletes Ingresses on the host. Today&apos;s vcluster then deletes the tenant&apos;s own too, if it has one of that name.</source>
        <translation>警告：这会删除宿主集群中的 Ingress。如果租户有同名的 Ingress，当前版本的 vcluster 随后也会将其删除。</translation>
    </message>
    <message>
        <source>&quot;gatehouse drift&quot; needs --virtual-context, --vcluster and --host-namespace.</source>
        <translation>“gatehouse drift”需要 --virtual-context、--vcluster 和 --host-namespace。</translation>
    </message>
    <message>
        <source>The context %1 is the virtual cluster of the tenant dev, in the namespace team-a.</source>
        <translation>上下文 %1 是租户 dev 的虚拟集群，位于命名空间 team-a。</translation>
    </message>
    <message>
        <source>--vcluster starts an API server, so it does not go with --offline.</source>
        <translation>--vcluster 会启动 API 服务器，因此不能与 --offline 同时使用。</translation>
    </message>
    <message>
        <source>Name the virtual Ingresses with -f.</source>
        <translation>请用 -f 指定虚拟 Ingress。</translation>
    </message>
    <message>
        <source>%1 and %2 both become %3, so only one of them can be on the host.</source>
        <translation>%1 和 %2 都会变为 %3，因此宿主集群中只能存在其中一个。</translation>
    </message>
    <message>
        <source>Name the vcluster with --vcluster NAME and --host-namespace NS.</source>
        <translation>请用 --vcluster NAME 和 --host-namespace NS 指定 vcluster。</translation>
    </message>
    <message>
        <source>--vcluster-version must be a version such as 0.19, not &quot;%1&quot;.</source>
        <translation>--vcluster-version 必须是版本号，如 0.19，而不是“%1”。</translation>
    </message>
    <message>
        <source>Applied, but as the preview said, not served: %1.</source>
        <translation>已应用，但正如预览所示，未提供服务：%1。</translation>
    </message>
    <message>
        <source>Applied, but still waiting for finalizers: %1.</source>
        <translation>已应用，但仍在等待 finalizer：%1。</translation>
    </message>
    <message>
        <source>%1 is being deleted and waits for its finalizers. It can be written again once it is gone.</source>
        <translation>%1 正在删除，等待其 finalizer。删除完成后才能再次写入。</translation>
    </message>
    <message>
        <source>To undo an earlier change, name its ID.</source>
        <translation>要撤销更早的变更，请指定其 ID。</translation>
    </message>
    <message>
        <source>What only NGINX Plus has was left out of the check.</source>
        <translation>检查时省略了仅 NGINX Plus 才有的内容。</translation>
    </message>
    <message>
        <source>Press / to filter, or to trace a URL</source>
        <translation>按 / 筛选或追踪 URL</translation>
    </message>
    <message>
        <source>In the filter: go to the first match</source>
        <translation>在筛选框中：转到第一个匹配项</translation>
    </message>
    <message>
        <source>Update %1…</source>
        <translation>更新 %1…</translation>
    </message>
    <message>
        <source>Update %1 to %2…</source>
        <translation>将 %1 更新为 %2…</translation>
    </message>
    <message>
        <source>No visible Ingress or Secret matches the namespace &quot;%1&quot;.</source>
        <translation>没有可见的 Ingress 或 Secret 与命名空间 &quot;%1&quot; 匹配。</translation>
    </message>
    <message>
        <source>No visible Ingress matches the host &quot;%1&quot;.</source>
        <translation>没有可见的 Ingress 与主机 &quot;%1&quot; 匹配。</translation>
    </message>
    <message>
        <source>Only Ingresses of other namespaces match the host &quot;%1&quot;.</source>
        <translation>只有其他命名空间的 Ingress 与主机 &quot;%1&quot; 匹配。</translation>
    </message>
    <message>
        <source>This can only be turned off on the command line:</source>
        <translation>只能通过命令行关闭此选项：</translation>
    </message>
    <message>
        <source>What should become of the pods of %1?</source>
        <translation>如何处理 %1 的 Pod？</translation>
    </message>
    <message>
        <source>A preview comes next. Nothing is deleted yet.</source>
        <translation>接下来会显示预览，此时不会删除任何内容。</translation>
    </message>
    <message>
        <source>Select a host or a path that is served to see its Services and pods.</source>
        <translation>选择正在提供服务的主机或路径以查看其背后的资源。</translation>
    </message>
    <message>
        <source>No field changes.</source>
        <translation>没有字段发生变化。</translation>
    </message>
    <message>
        <source>its compressed answer is damaged or cut off</source>
        <translation>其压缩响应已损坏或被截断</translation>
    </message>
    <message>
        <source>The window cannot be opened on this display; &quot;gatehouse report&quot; needs none.</source>
        <translation>无法在此显示环境中打开窗口；&quot;gatehouse report&quot; 不需要显示环境。</translation>
    </message>
    <message>
        <source>Applied, and the cluster is as the preview said. The controller itself has not confirmed it: it has used up its Events for %1, and its log cannot be read.</source>
        <translation>已应用，集群状态与预览一致。控制器本身未予确认：它对 %1 的 Event 配额已用尽，且无法读取其日志。</translation>
    </message>
    <message>
        <source>Applied, and its pods are ready.</source>
        <translation>已应用，其 Pod 已就绪。</translation>
    </message>
    <message>
        <source>%1 Nothing was written. To take them anyway, add --force-conflicts.</source>
        <translation>%1 未写入任何内容。如仍要接管，请加上 --force-conflicts。</translation>
    </message>
    <message>
        <source>The API server warns about %1: %2</source>
        <translation>API 服务器对 %1 发出警告：%2</translation>
    </message>
    <message>
        <source>The change has failed, because %1.</source>
        <translation>变更失败，因为 %1。</translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation>正在回滚…</translation>
    </message>
    <message>
        <source>%1 stays as written: %2</source>
        <translation>%1 保持写入后的状态：%2</translation>
    </message>
    <message>
        <source>What was written is rolled back.</source>
        <translation>已写入的内容已回滚。</translation>
    </message>
    <message>
        <source>What was written is only partly rolled back.</source>
        <translation>已写入的内容仅部分回滚。</translation>
    </message>
    <message>
        <source>%1 is not in the namespace that -n names (%2). Leave -n out, or correct it.</source>
        <translation>%1 不在 -n 指定的命名空间（%2）中。请去掉 -n 或予以更正。</translation>
    </message>
    <message>
        <source>The change would take fields of %1 away from %2, which may put them back.</source>
        <translation>此变更会从 %2 接管 %1 的字段，而对方可能会将其改回。</translation>
    </message>
    <message>
        <source>Nothing was judged, because all of the change is left out: %1.</source>
        <translation>未评判任何内容，因为整个变更都被略过：%1。</translation>
    </message>
    <message>
        <source>%1 has changed since this file was saved from it: its resourceVersion is %2, and the file has %3. Nothing was written. Save it again and repeat your edit.</source>
        <translation>自保存此文件以来 %1 已发生变化：其 resourceVersion 为 %2，而文件中为 %3。未写入任何内容。请重新保存并再次编辑。</translation>
    </message>
    <message>
        <source>Warnings from the API server</source>
        <translation>API 服务器的警告</translation>
    </message>
    <message>
        <source>%1 Agree to take them away, or save the change as a file.</source>
        <translation>%1 请同意接管这些字段，或将变更保存为文件。</translation>
    </message>
    <message>
        <source>%1 leads to another cluster now.</source>
        <translation>%1 现在指向另一个集群。</translation>
    </message>
    <message>
        <source>This is not in the history. %1</source>
        <translation>此操作未记入历史记录。%1</translation>
    </message>
    <message>
        <source>The change %1 was made in the context %2 (%3), and this is not known to be the same cluster.</source>
        <translation>变更 %1 是在上下文 %2（%3）中做出的，无法确认当前是同一个集群。</translation>
    </message>
    <message>
        <source>To roll to its previous template: %1</source>
        <translation>滚动到上一个模板：%1</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>要继续：%1</translation>
    </message>
    <message>
        <source>To undo part of it: %1</source>
        <translation>要撤销其中一部分：%1</translation>
    </message>
    <message>
        <source>To undo what was written: %1</source>
        <translation>要撤销已写入的内容：%1</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>要撤销：%1</translation>
    </message>
    <message>
        <source>The change %1 was interrupted (%2).</source>
        <translation>变更 %1 已中断（%2）。</translation>
    </message>
    <message>
        <source>rollout of %1</source>
        <translation>滚动更新 %1</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>扩缩 %1</translation>
    </message>
    <message>
        <source>resume the rollout of %1</source>
        <translation>继续 %1 的滚动更新</translation>
    </message>
    <message>
        <source>pause the rollout of %1</source>
        <translation>暂停 %1 的滚动更新</translation>
    </message>
    <message>
        <source>abort the rollout of %1</source>
        <translation>中止 %1 的滚动更新</translation>
    </message>
    <message>
        <source>The change of %1 cannot be undone: secret values are kept only in the system keychain, and there is none, or it is locked.</source>
        <translation>对 %1 的变更无法撤销：机密值只保存在系统密钥环中，而密钥环不存在或已锁定。</translation>
    </message>
    <message>
        <source>The change of %1 cannot be undone with your permissions.</source>
        <translation>以您的权限无法撤销对 %1 的变更。</translation>
    </message>
    <message>
        <source>The change destroys values of a Secret with no way back, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>此变更会不可恢复地销毁 Secret 中的值，因此需要 --allow-disruptive。未写入任何内容。</translation>
    </message>
    <message>
        <source>The rollout of %1 is paused.</source>
        <translation>%1 的滚动更新已暂停。</translation>
    </message>
    <message>
        <source>Gatehouse has stopped watching %1. Kubernetes continues the rollout, without automatic rollback.</source>
        <translation>Gatehouse 已停止监视 %1。Kubernetes 将继续滚动更新，但不会自动回滚。</translation>
    </message>
    <message>
        <source>The rollout of %1 has been paused from elsewhere.</source>
        <translation>%1 的滚动更新已从别处暂停。</translation>
    </message>
    <message>
        <source>Stopped before the first step. To see whether a rollout of %1 is under way: %2</source>
        <translation>已在第一步之前停止。要查看 %1 是否正在滚动更新：%2</translation>
    </message>
    <message>
        <source>Somebody has changed %1 of %2 meanwhile, and resuming would drop that edit. Nothing was written. To abort the rollout and keep the edit: %3</source>
        <translation>其间有人更改了 %2 的 %1，继续会丢弃该修改。未写入任何内容。要中止滚动更新并保留该修改：%3</translation>
    </message>
    <message>
        <source>The rollout of %1 has stopped half way: %2.</source>
        <translation>%1 的滚动更新中途停止：%2。</translation>
    </message>
    <message>
        <source>Somebody else has changed %1 since you opened %2. Open it again to see their edit.</source>
        <translation>自您打开 %2 以来，其他人修改了 %1。请重新打开以查看其修改。</translation>
    </message>
    <message>
        <source>To go back: %1</source>
        <translation>要回退：%1</translation>
    </message>
    <message>
        <source>its folder is read-only, or the disk is full</source>
        <translation>其文件夹为只读，或磁盘已满</translation>
    </message>
    <message>
        <source>Recorded in the history.</source>
        <translation>已记入历史记录。</translation>
    </message>
    <message>
        <source>The program ended in the middle of this change.</source>
        <translation>程序在此变更进行到一半时结束。</translation>
    </message>
    <message>
        <source>A change was interrupted: %1.</source>
        <translation>有一项变更被中断：%1。</translation>
    </message>
    <message>
        <source>Record that in the history?</source>
        <translation>是否记入历史记录？</translation>
    </message>
    <message>
        <source>To replace the pods: %1</source>
        <translation>要替换 Pod：%1</translation>
    </message>
    <message>
        <source>%1 and %2 hold different copies of %3. Remove one, or name the files or subfolder that you mean.</source>
        <translation>%1 和 %2 中的 %3 内容不同。请删除其中一份，或指明所需的文件或子文件夹。</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot read %1: the files together are larger than %2 GiB.</source>
        <translation>无法读取 %1：文件总大小超过 %2 GiB。</translation>
    </message>
    <message>
        <source>Gatehouse reads no %1 of %2; write the kind %3 and the apiVersion %4</source>
        <translation>Gatehouse 不读取 %2 的 %1；请将 kind 写为 %3，apiVersion 写为 %4</translation>
    </message>
    <message>
        <source>there is no kind %1 in %2</source>
        <translation>%2 中没有类型 %1</translation>
    </message>
    <message>
        <source>the aliases of all documents together expand to more than %1 MiB</source>
        <translation>所有文档的别名展开后合计超过 %1 MiB</translation>
    </message>
    <message>
        <source>the object has more than %L1 values</source>
        <translation>该对象的值超过 %L1 个</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB</source>
        <translation>%1 超过 %2 MiB</translation>
    </message>
    <message>
        <source>%1 is new, renamed or moved, so it has no hidden value. Write its value out.</source>
        <translation>%1 是新增、改名或移动过的，因此没有隐藏的值。请写出它的值。</translation>
    </message>
    <message>
        <source>Show hidden &amp;values</source>
        <translation>显示隐藏的值(&amp;V)</translation>
    </message>
    <message>
        <source>Nothing was judged. %1</source>
        <translation>未评判任何内容。%1</translation>
    </message>
    <message>
        <source>No controller, IngressClass or Ingress has the class &quot;%1&quot;.</source>
        <translation>没有控制器、IngressClass 或 Ingress 使用类“%1”。</translation>
    </message>
    <message>
        <source>The controller of the class &quot;%1&quot; takes none of the Ingresses.</source>
        <translation>类“%1”的控制器不接管其中任何 Ingress。</translation>
    </message>
    <message>
        <source>No Ingress could be read: %1.</source>
        <translation>无法读取任何 Ingress：%1。</translation>
    </message>
    <message>
        <source>There is no Ingress in what was read.</source>
        <translation>读取的内容中没有 Ingress。</translation>
    </message>
    <message>
        <source>The state to compare with is empty.</source>
        <translation>用于比较的状态为空。</translation>
    </message>
    <message>
        <source>Nothing in the state is in the namespace &quot;%1&quot;.</source>
        <translation>状态中没有任何内容位于命名空间“%1”。</translation>
    </message>
    <message>
        <source>Taken by other controllers, and not judged here</source>
        <translation>由其他控制器接管，此处不作评判</translation>
    </message>
    <message>
        <source>no user that can be seen</source>
        <translation>没有可见的使用者</translation>
    </message>
    <message>
        <source>The cluster is back to its earlier state.</source>
        <translation>一切保持原样。</translation>
    </message>
    <message>
        <source>%1 holds a stand-in for a credential at %2. Write the real value there.</source>
        <translation>%1 在 %2 处含有凭据的占位值。请在该处写入真实值。</translation>
    </message>
    <message>
        <source>To fix it: %1</source>
        <translation>要修复：%1</translation>
    </message>
    <message>
        <source>None of the Ingresses is among what is shown.</source>
        <translation>显示的内容中不包含任何 Ingress。</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>none of this controller&apos;s Ingresses</source>
        <translation>不属于此控制器的任何 Ingress</translation>
    </message>
    <message>
        <source>What was deleted is created anew, so it is the newest and loses to these older objects:</source>
        <translation>被删除的对象已重新创建，因此它是最新的，会输给竞争者：</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>无需变更。</translation>
    </message>
    <message>
        <source>Repair this in %1?</source>
        <translation>要在 %1 中修复吗？</translation>
    </message>
    <message>
        <source>This writes to %1.</source>
        <translation>此操作将写入 %1。</translation>
    </message>
    <message>
        <source>There is no controller &quot;%1&quot;, and no other can be seen.</source>
        <translation>没有控制器“%1”，也看不到其他控制器。</translation>
    </message>
    <message>
        <source>There is no controller &quot;%1&quot;. Choose one of %2.</source>
        <translation>没有控制器“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>controller %1</source>
        <translation>控制器 %1</translation>
    </message>
    <message>
        <source>The settings below are those of this one: %1.</source>
        <translation>下面的设置属于此控制器：%1。</translation>
    </message>
    <message>
        <source>This controller&apos;s routes are shown.</source>
        <translation>当前显示此控制器的行为。</translation>
    </message>
    <message>
        <source>%1 (controller %2)</source>
        <translation>%1（控制器 %2）</translation>
    </message>
    <message>
        <source>%1 holds the host %2, and only Ingresses can be merged.</source>
        <translation>%1 占用了主机 %2，而只有 Ingress 可以合并。</translation>
    </message>
    <message>
        <source>The lab&apos;s API server did not take up the controller&apos;s kinds within a minute.</source>
        <translation>实验环境的 API 服务器未能在一分钟内启用控制器的资源类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a method such as GET or POST.</source>
        <translation>“%1”不是 GET 或 POST 这样的方法。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address such as 203.0.113.7.</source>
        <translation>“%1”不是 203.0.113.7 这样的 IP 地址。</translation>
    </message>
    <message>
        <source>The controller&apos;s own resources</source>
        <translation>控制器自有的资源</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>资源类型</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1, %2 ready</source>
        <translation>%1，%2 就绪</translation>
    </message>
    <message>
        <source>%1 is added: %2, %3</source>
        <translation>新增 %1：%2，%3</translation>
    </message>
    <message>
        <source>%1 of %2 is removed</source>
        <translation>移除 %2 的 %1</translation>
    </message>
    <message>
        <source>TCP, UDP and passthrough</source>
        <translation>TCP、UDP 和透传</translation>
    </message>
    <message>
        <source>%1% get: %2</source>
        <translation>%1% 的请求得到：%2</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>如果 %1：%2</translation>
    </message>
    <message>
        <source>TLS passed through</source>
        <translation>TLS 透传</translation>
    </message>
    <message>
        <source>Certificate %1 of %2</source>
        <translation>%2 的 Certificate %1</translation>
    </message>
    <message>
        <source>%1, renewal due %2</source>
        <translation>%1，续期时间：%2</translation>
    </message>
    <message>
        <source>made for Certificate %1, which is gone or not visible to you</source>
        <translation>为 Certificate %1 创建，而后者已不存在或对您不可见</translation>
    </message>
    <message>
        <source>Reached at: %1</source>
        <translation>访问地址：%1</translation>
    </message>
    <message>
        <source>Reloads: %1</source>
        <translation>重载：%1</translation>
    </message>
    <message>
        <source>Could not report on %1. %2</source>
        <translation>无法上报 %1 的情况。%2</translation>
    </message>
    <message>
        <source>NGINX would refuse the file of %1; &quot;%2&quot; says why.</source>
        <translation>NGINX 会拒绝 %1 的文件；“%2”可说明原因。</translation>
    </message>
    <message>
        <source>NGINX Plus runs the health check of the upstream %1: %2.</source>
        <translation>NGINX Plus 执行 upstream %1 的健康检查：%2。</translation>
    </message>
    <message>
        <source>Each ready pod runs an NGINX of its own.</source>
        <translation>每个就绪的 Pod 都运行自己的 NGINX。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>How the controller itself is doing.</source>
        <translation>控制器自身的运行状况。</translation>
    </message>
    <message>
        <source>Reached at</source>
        <translation>访问地址</translation>
    </message>
    <message>
        <source>Where clients reach it, as its Services and its ConfigMap say.</source>
        <translation>客户端访问它的地址，依据其 Service 和 ConfigMap。</translation>
    </message>
    <message>
        <source>Reloads</source>
        <translation>重载</translation>
    </message>
    <message>
        <source>One file that NGINX refuses would stop every later change.</source>
        <translation>只要有一个文件被 NGINX 拒绝，之后的所有变更都会受阻。</translation>
    </message>
    <message>
        <source>The keys of the controller&apos;s ConfigMap, and what each does.</source>
        <translation>控制器 ConfigMap 的各个键及其作用。</translation>
    </message>
    <message>
        <source>Its status says</source>
        <translation>其状态显示</translation>
    </message>
    <message>
        <source>whatever starts with %1, ahead of regular expressions</source>
        <translation>所有以 %1 开头的路径，优先于正则表达式</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Upstream</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备用端点</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>This event is outdated: a newer one exists, or the object is gone.</source>
        <translation>这已不是该对象的最新情况。</translation>
    </message>
    <message>
        <source>%1 holds this host. The snapshot did not keep its routes.</source>
        <translation>%1 占用此主机。快照未保留其路由。</translation>
    </message>
    <message>
        <source>%1 holds this host.</source>
        <translation>%1 占用此主机。</translation>
    </message>
    <message>
        <source>NGINX passes these connections on without reading any request.</source>
        <translation>NGINX 转发这些连接，不读取任何请求。</translation>
    </message>
    <message>
        <source>Policies and listeners</source>
        <translation>Policy 和监听器</translation>
    </message>
    <message>
        <source>These are valid. Select one to see who uses it.</source>
        <translation>这些对象有效。选择一个以查看其使用者。</translation>
    </message>
    <message>
        <source>These objects are this controller&apos;s, but no request reaches them. Select one to see why.</source>
        <translation>这些对象属于此控制器，但没有请求能到达它们。选择一个以查看原因。</translation>
    </message>
    <message>
        <source>These objects have another class, or lie in a namespace that the controller does not watch.</source>
        <translation>这些对象属于其他类，或位于控制器未监视的命名空间中。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>This NGINX lacks a stream module, so TransportServers that need it were left out of the check.</source>
        <translation>此 NGINX 缺少某个 stream 模块，因此检查时略过了需要该模块的 TransportServer。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the version of a release, such as 3.7, %2 or %3.</source>
        <translation>&quot;%1&quot; 不是 3.7、%2 或 %3 这样的版本号。</translation>
    </message>
    <message>
        <source>Gatehouse knows no release %1 of the controller. The nearest that it knows: %2.</source>
        <translation>Gatehouse 不认识控制器的版本 %1。最接近的已知版本：%2。</translation>
    </message>
    <message>
        <source>current or legacy, or the version of a release</source>
        <translation>current、legacy 或某个版本号</translation>
    </message>
    <message>
        <source>The controller is release %1, and this annotation %2.</source>
        <translation>控制器版本为 %1，而此注解%2。</translation>
    </message>
    <message>
        <source>It concerns: %1</source>
        <translation>涉及：%1</translation>
    </message>
    <message>
        <source>Disruptive: it stops the new controller</source>
        <translation>有中断风险：会使新控制器停止</translation>
    </message>
    <message>
        <source>Disruptive: lost with this release</source>
        <translation>有中断风险：在此版本中失去</translation>
    </message>
    <message>
        <source>Disruptive: opened by this release</source>
        <translation>有中断风险：被此版本开放</translation>
    </message>
    <message>
        <source>Different with this release</source>
        <translation>在此版本中有所不同</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>请先检查</translation>
    </message>
    <message>
        <source>judged as release %1, because %2</source>
        <translation>按版本 %1 评判，因为 %2</translation>
    </message>
    <message>
        <source>judged as release %1</source>
        <translation>按版本 %1 评判</translation>
    </message>
    <message>
        <source>Preview an upgrade of the controller</source>
        <translation>预览控制器升级</translation>
    </message>
    <message>
        <source>&amp;To release</source>
        <translation>目标版本(&amp;T)</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This upgrade is disruptive.</source>
        <translation>此次升级有中断风险。</translation>
    </message>
    <message>
        <source>Part of this upgrade&apos;s effect cannot be judged.</source>
        <translation>此次升级的部分影响无法评判。</translation>
    </message>
    <message>
        <source>No route is harmed by what Gatehouse can see. Go through &quot;Check first&quot; before you upgrade.</source>
        <translation>就 Gatehouse 所见，没有路由受损。升级前请逐项查看“请先检查”。</translation>
    </message>
    <message>
        <source>Preview an &amp;upgrade…</source>
        <translation>预览升级(&amp;U)…</translation>
    </message>
    <message>
        <source>No Event of the controller was found. The API server keeps them for about an hour.</source>
        <translation>未看到控制器的任何 Event。API 服务器会将其保留约一小时。</translation>
    </message>
    <message>
        <source>Name the release with --to, such as --to %1.</source>
        <translation>请用 --to 指定版本，例如 --to %1。</translation>
    </message>
    <message>
        <source>it must be a DNS name, not an IP address</source>
        <translation>必须是 DNS 名称，不能是 IP 地址</translation>
    </message>
    <message>
        <source>The system cannot watch all of these files, so a change to some will not show.</source>
        <translation>系统无法监视所有这些文件，因此部分文件的更改不会显示。</translation>
    </message>
    <message>
        <source>no fault found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Nothing was judged</source>
        <translation>未做任何判定</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Accepted findings</source>
        <translation>已接受的发现</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Built with: %1</source>
        <translation>构建方式：%1</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>expected from %1</source>
        <translation>预计由 %1 生成</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>已加密</translation>
    </message>
    <message>
        <source>no folder can be made there</source>
        <translation>无法在那里创建文件夹</translation>
    </message>
    <message>
        <source>The dependencies of the chart %1 form a cycle.</source>
        <translation>Chart %1 的依赖形成了循环。</translation>
    </message>
    <message>
        <source>%1 is a Helm chart, and helm is not on PATH. Install it; see https://helm.sh/docs/intro/install/.</source>
        <translation>%1 是 Helm Chart，但 PATH 中没有 helm。请安装它；参见 https://helm.sh/docs/intro/install/。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: %2
If the chart needs values, give them with --values.</source>
        <translation>“%1”失败：%2
如果该 Chart 需要 values，请用 --values 提供。</translation>
    </message>
    <message>
        <source>--git needs git, which is not on PATH. Install it; see https://git-scm.com/downloads.</source>
        <translation>使用 --git 需要 git，但 PATH 中没有它。请安装；参见 https://git-scm.com/downloads。</translation>
    </message>
    <message>
        <source>%1 is not in a Git repository.</source>
        <translation>%1 不在 Git 仓库中。</translation>
    </message>
    <message>
        <source>Git finds no revision &quot;%1&quot; in %2: %3
A shallow clone may have to fetch it first.</source>
        <translation>Git 在 %2 中找不到修订版本“%1”：%3
浅克隆可能需要先获取它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: %2</source>
        <translation>“%1”失败：%2</translation>
    </message>
    <message>
        <source>%1 is a kustomization, and neither kustomize nor kubectl is on PATH. Install one of them; see https://kubectl.docs.kubernetes.io/installation/.</source>
        <translation>%1 是 kustomization，但 PATH 中既没有 kustomize 也没有 kubectl。请安装其中之一；参见 https://kubectl.docs.kubernetes.io/installation/。</translation>
    </message>
    <message>
        <source>%1 has several overlays, which do not go to one cluster together. Name the one that you mean in its place:</source>
        <translation>%1 含有多个 overlay，它们不会同时部署到一个集群。请改为指定您要的那个：</translation>
    </message>
    <message>
        <source>%1 holds several charts. Name the one that --values is for: %2.</source>
        <translation>%1 含有多个 Chart。请指定 --values 所针对的那个：%2。</translation>
    </message>
    <message>
        <source>The folder %1 holds no manifest; -R reads its subfolders too.</source>
        <translation>文件夹 %1 中没有清单；-R 会同时读取其子文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 holds no manifest in a .yaml, .yml or .json file.</source>
        <translation>文件夹 %1 的 .yaml、.yml 或 .json 文件中没有清单。</translation>
    </message>
    <message>
        <source>Terraform&apos;s JSON is cut off or malformed here</source>
        <translation>Terraform 的 JSON 在此处被截断或格式有误</translation>
    </message>
    <message>
        <source>%1 has the format %2 of Terraform&apos;s JSON, and Gatehouse reads only 1.x.</source>
        <translation>%1 使用 Terraform JSON 的格式 %2，而 Gatehouse 只读取 1.x。</translation>
    </message>
    <message>
        <source>%1 is a plan that ended with an error, so it is not complete.</source>
        <translation>%1 是以错误结束的计划，因此不完整。</translation>
    </message>
    <message>
        <source>%1 belongs to Terraform or OpenTofu, of which Gatehouse reads the JSON. For a change (-f) or a state (--from), make it with:</source>
        <translation>%1 属于 Terraform 或 OpenTofu，Gatehouse 读取的是它们的 JSON。对于变更（-f）或状态（--from），请这样生成：</translation>
    </message>
    <message>
        <source>%1 is a Terraform state, and no change. Give it with --from.</source>
        <translation>%1 是 Terraform 状态，不是变更。请用 --from 提供。</translation>
    </message>
    <message>
        <source>it wrote more than %1 MiB</source>
        <translation>其输出超过 %1 MiB</translation>
    </message>
    <message>
        <source>it did not end within %1 s</source>
        <translation>它未在 %1 秒内结束</translation>
    </message>
    <message>
        <source>The files hold no pods, so this stands in for them.</source>
        <translation>这些文件中没有 Pod，因此由它代表。</translation>
    </message>
    <message>
        <source>A chart, a Terraform plan and a kustomization with remote parts are never applied from here. Preview it with: %1</source>
        <translation>Chart、Terraform 计划以及含远程部分的 kustomization 不会从这里应用。请这样预览：%1</translation>
    </message>
    <message>
        <source>Managed by</source>
        <translation>管理者</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>This folder has several overlays. Which one do you mean?</source>
        <translation>此文件夹含有多个 overlay。您要哪一个？</translation>
    </message>
    <message>
        <source>Nothing was written, because %1. &quot;gatehouse preview&quot; shows what it would do.</source>
        <translation>未写入任何内容，因为%1。“gatehouse preview”会显示它的效果。</translation>
    </message>
    <message>
        <source>With --git, name one revision and one folder or file, as in: gatehouse diff --git main deploy/</source>
        <translation>使用 --git 时，请指定一个修订版本和一个文件夹或文件，例如：gatehouse diff --git main deploy/</translation>
    </message>
    <message>
        <source>A Secret that these files lack counts as missing. If Secrets are made by hand, say --not-included secrets.</source>
        <translation>这些文件中没有的 Secret 会被视为缺失。如果 Secret 是手动创建的，请指定 --not-included secrets。</translation>
    </message>
    <message>
        <source>If that one is not deployed, name those that are in place of %1, each with its own flag:</source>
        <translation>如果它并未部署，请用实际部署的那些代替 %1，每个各用一个参数：</translation>
    </message>
    <message>
        <source>Waiting for every controller pod…</source>
        <translation>正在等待每个控制器 Pod…</translation>
    </message>
    <message>
        <source>Applied, but not every controller pod has it.</source>
        <translation>已应用，但并非每个控制器 Pod 都已获得。</translation>
    </message>
    <message>
        <source>%1 has not logged the change of %2.</source>
        <translation>%1 未记录 %2 的变更。</translation>
    </message>
    <message>
        <source>%1 has logged an error for %2.</source>
        <translation>%1 记录了 %2 的错误。</translation>
    </message>
    <message>
        <source>%1, for %2: %3.</source>
        <translation>%1，对于 %2：%3。</translation>
    </message>
    <message>
        <source>Nothing was written, because errors would go unnoticed. %1</source>
        <translation>未写入任何内容，因为错误将无法被察觉。%1</translation>
    </message>
    <message>
        <source>No ConfigMap of a controller was found whose log-format needs a change.</source>
        <translation>看不到任何 log-format 有所欠缺的控制器 ConfigMap。</translation>
    </message>
    <message>
        <source>You may not forward ports in the namespace %1: that takes the rights &quot;get&quot; and &quot;create&quot; on pods/portforward.</source>
        <translation>您无权在命名空间 %1 中转发端口：这需要对 pods/portforward 的 &quot;get&quot; 和 &quot;create&quot; 权限。</translation>
    </message>
    <message>
        <source>No port can be forwarded to this pod: the API server answered %1.</source>
        <translation>无法向此 Pod 转发端口：API 服务器返回了 %1。</translation>
    </message>
    <message>
        <source>The controller runs with -nginx-status=false.</source>
        <translation>控制器以 -nginx-status=false 运行。</translation>
    </message>
    <message>
        <source>Its API gave no JSON: %1.</source>
        <translation>其 API 未返回 JSON：%1。</translation>
    </message>
    <message>
        <source>The pod&apos;s runtime says: %1</source>
        <translation>Pod 的运行时报告：%1</translation>
    </message>
    <message>
        <source>The request&apos;s path or a header holds a control character.</source>
        <translation>请求的路径或请求头含有控制字符。</translation>
    </message>
    <message>
        <source>This URL leads to no backend. Its answer is: %1.</source>
        <translation>此 URL 不通向任何后端。其应答是：%1。</translation>
    </message>
    <message>
        <source>There is no Service %1.</source>
        <translation>不存在 Service %1。</translation>
    </message>
    <message>
        <source>Service %1 is not known, because %2.</source>
        <translation>Service %1 未知，因为%2。</translation>
    </message>
    <message>
        <source>Skipped, because an earlier handshake timed out.</source>
        <translation>一次握手超时后便不再询问它。</translation>
    </message>
    <message>
        <source>At most %1 URLs can be sent at once.</source>
        <translation>一次最多可发送 %1 个 URL。</translation>
    </message>
    <message>
        <source>No controller was found, so its pods are not known.</source>
        <translation>未找到控制器，因此其 Pod 未知。</translation>
    </message>
    <message>
        <source>The controller&apos;s pods are not known, because %1.</source>
        <translation>控制器的 Pod 未知，因为%1。</translation>
    </message>
    <message>
        <source>No pod of %1 is running.</source>
        <translation>%1 没有正在运行的 Pod。</translation>
    </message>
    <message>
        <source>Files have no pods to observe. This needs a cluster.</source>
        <translation>文件中没有可观察的 Pod。这需要一个集群。</translation>
    </message>
    <message>
        <source>The cluster has not been read yet.</source>
        <translation>尚未读取集群。</translation>
    </message>
    <message>
        <source>Audit mode opens no tunnel to a pod.</source>
        <translation>审计模式不会打开通往 Pod 的隧道。</translation>
    </message>
    <message>
        <source>You may not read logs in the namespace %1: that takes the right &quot;get&quot; on pods/log.</source>
        <translation>您无权读取命名空间 %1 中的日志：这需要对 pods/log 的 &quot;get&quot; 权限。</translation>
    </message>
    <message>
        <source>The kubelet could not read this log to its end.</source>
        <translation>kubelet 未能读完此日志。</translation>
    </message>
    <message>
        <source>No log has been read yet.</source>
        <translation>尚未读取任何日志。</translation>
    </message>
    <message>
        <source>Last reload: not known (%1)</source>
        <translation>上次重载：未知（%1）</translation>
    </message>
    <message>
        <source>Last reload: succeeded (%1)</source>
        <translation>上次重载：成功（%1）</translation>
    </message>
    <message>
        <source>Last reload: failed (%1)</source>
        <translation>上次重载：失败（%1）</translation>
    </message>
    <message>
        <source>as the kubelet</source>
        <translation>按 kubelet 方式</translation>
    </message>
    <message>
        <source>as NGINX Plus</source>
        <translation>按 NGINX Plus 方式</translation>
    </message>
    <message>
        <source>as NGINX Plus would, if it checked</source>
        <translation>按 NGINX Plus 方式（假如它检查）</translation>
    </message>
    <message>
        <source>not observed: %1</source>
        <translation>未观察到：%1</translation>
    </message>
    <message>
        <source>passed: %1</source>
        <translation>通过：%1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>%1 (%2 ms)</source>
        <translation>%1（%2 毫秒）</translation>
    </message>
    <message>
        <source>not observed in %1: %2</source>
        <translation>未在 %1 中观察到：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; to NGINX Plus in %2</source>
        <translation>%2 中的 NGINX Plus 认为是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Service %1, probed at %2</source>
        <translation>Service %1，探测于 %2</translation>
    </message>
    <message>
        <source>Upstream %1, asked at %2</source>
        <translation>上游 %1，询问于 %2</translation>
    </message>
    <message>
        <source>by its API</source>
        <translation>据其 API</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>未观察到</translation>
    </message>
    <message>
        <source>in step, as far as observed</source>
        <translation>就观察所及保持同步</translation>
    </message>
    <message>
        <source>out of step</source>
        <translation>不同步</translation>
    </message>
    <message>
        <source>TLS of its hosts: %1 as predicted, %2 different, %3 not compared</source>
        <translation>其主机的 TLS：%1 个符合预测，%2 个不同，%3 个未比较</translation>
    </message>
    <message>
        <source>predicted: %1; not observed: %2</source>
        <translation>预测：%1；未观察到：%2</translation>
    </message>
    <message>
        <source>predicted: %1; observed: %2</source>
        <translation>预测：%1；观察：%2</translation>
    </message>
    <message>
        <source>%1 %2: %3, at %4</source>
        <translation>%1 %2：%3，于 %4</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <translation>%1（发往 %2）</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>(no route)</source>
        <translation>（无路由）</translation>
    </message>
    <message>
        <source>(the log does not tell)</source>
        <translation>（日志未指明）</translation>
    </message>
    <message>
        <source>Errors on %1</source>
        <translation>%1 上的错误</translation>
    </message>
    <message>
        <source>Recent requests to the routes that are harmed</source>
        <translation>受损路由最近的请求</translation>
    </message>
    <message>
        <source>An error rate must be below 100%, written as 5% or 0.05, not &quot;%1&quot;.</source>
        <translation>错误率必须低于 100%，写作 5% 或 0.05，而不是 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>No route leads to these pods.</source>
        <translation>没有路由通向这些 Pod。</translation>
    </message>
    <message>
        <source>The controller&apos;s log does not tell the requests to %1 from those to other hosts; &quot;%2&quot; offers a format that does.</source>
        <translation>控制器的日志无法区分发往 %1 与发往其他主机的请求；&quot;%2&quot; 提供了能区分的格式。</translation>
    </message>
    <message>
        <source>Errors go unnoticed for now. %1</source>
        <translation>目前无法察觉错误。%1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%3 个中的 %2 个</translation>
    </message>
    <message>
        <source>Requests that have got a 5xx since the start: %1</source>
        <translation>自开始以来得到 5xx 的请求：%1</translation>
    </message>
    <message>
        <source>%1 answered %2 of %3 requests with a 5xx within a minute, which is more than %4.</source>
        <translation>%1 在一分钟内对 %3 个请求中的 %2 个返回了 5xx，超过了 %4。</translation>
    </message>
    <message>
        <source>Follow the &amp;traffic</source>
        <translation>跟踪流量(&amp;T)</translation>
    </message>
    <message>
        <source>Preview a log &amp;format that names the host…</source>
        <translation>预览含主机名的日志格式(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Verify the controller&apos;s pods</source>
        <translation>验证控制器的 Pod(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run the probe</source>
        <translation>运行探针(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Send it to every controller pod</source>
        <translation>发送到每个控制器 Pod(&amp;S)</translation>
    </message>
    <message>
        <source>Read the controller&apos;s &amp;logs</source>
        <translation>读取控制器的日志(&amp;L)</translation>
    </message>
    <message>
        <source>Read its &amp;pods&apos; logs</source>
        <translation>读取其 Pod 的日志(&amp;P)</translation>
    </message>
    <message>
        <source>Select a backend or a route, and this sends its probe to each of its pods.</source>
        <translation>选择一个后端或路由，即可向其每个 Pod 发送探针。</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>A probe has failed.</source>
        <translation>有探针失败。</translation>
    </message>
    <message>
        <source>No probe that is in force has failed.</source>
        <translation>生效的探针均未失败。</translation>
    </message>
    <message>
        <source>Nothing could be observed.</source>
        <translation>未能观察到任何内容。</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>正在探测…</translation>
    </message>
    <message>
        <source>Asking each controller pod…</source>
        <translation>正在询问每个控制器 Pod…</translation>
    </message>
    <message>
        <source>This route is no longer served.</source>
        <translation>此路由已不再提供服务。</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>不同步</translation>
    </message>
    <message>
        <source>Observed at %1</source>
        <translation>观察于 %1</translation>
    </message>
    <message>
        <source>NGINX has logged</source>
        <translation>NGINX 的记录</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Events of pod %1, read at %2</source>
        <translation>Pod %1 的事件，读取于 %2</translation>
    </message>
    <message>
        <source>Their host or their path has no route.</source>
        <translation>它们的主机或路径没有路由。</translation>
    </message>
    <message>
        <source>Their lines name no host, and more than one could have answered.</source>
        <translation>这些日志行未写明主机，而可能作答的主机不止一个。</translation>
    </message>
    <message>
        <source>A log-format with $server_name would tell each request&apos;s route.</source>
        <translation>含 $server_name 的 log-format 可指明每个请求的路由。</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，于 %2</translation>
    </message>
    <message>
        <source>What each controller pod was seen to do, against the prediction.</source>
        <translation>每个控制器 Pod 的实际表现与预测的对比。</translation>
    </message>
    <message>
        <source>Verified pods</source>
        <translation>已验证的 Pod</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>已发送到 %1</translation>
    </message>
    <message>
        <source>Requests in each minute</source>
        <translation>每分钟的请求数</translation>
    </message>
    <message>
        <source>up to %1 a minute</source>
        <translation>每分钟最多 %1 个</translation>
    </message>
    <message>
        <source>O&amp;bserve</source>
        <translation>观察(&amp;B)</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>所有主机</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No request has been counted. &quot;Follow the traffic&quot; reads the logs of all controller pods.</source>
        <translation>尚未统计到请求。“跟踪流量”会读取所有控制器 Pod 的日志。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Roll back if a route&apos;s share of 5xx exceeds</source>
        <translation>路由的 5xx 比例超过此值时回滚</translation>
    </message>
    <message>
        <source>&quot;gatehouse probe&quot; needs one URL, or service/NAMESPACE/NAME.</source>
        <translation>&quot;gatehouse probe&quot; 需要一个 URL 或 service/NAMESPACE/NAME。</translation>
    </message>
    <message>
        <source>No host %1 is served.</source>
        <translation>没有为主机 %1 提供服务。</translation>
    </message>
    <message>
        <source>A log-format with $server_name would tell each request&apos;s route. To preview that change:</source>
        <translation>含 $server_name 的 log-format 可指明每个请求的路由。预览该变更：</translation>
    </message>
    <message>
        <source>There is no private key in PEM form in %1.</source>
        <translation>%1 中没有 PEM 格式的私钥。</translation>
    </message>
    <message>
        <source>There is no certificate in PEM form in %1.</source>
        <translation>%1 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>This controller cannot split the traffic of an Ingress. Weights need a VirtualServer.</source>
        <translation>此控制器无法拆分 Ingress 的流量。权重需要 VirtualServer。</translation>
    </message>
    <message>
        <source>% to %1</source>
        <translation>发往 %1 的百分比</translation>
    </message>
    <message>
        <source>a fixed answer</source>
        <translation>固定应答</translation>
    </message>
    <message>
        <source>Canary Service</source>
        <translation>金丝雀 Service</translation>
    </message>
    <message>
        <source>% to the canary</source>
        <translation>发往金丝雀的百分比</translation>
    </message>
    <message>
        <source>Requests that one of its matches takes are not affected.</source>
        <translation>被其 matches 命中的请求不受影响。</translation>
    </message>
    <message>
        <source>A weight must be a whole number from 0 to 100.</source>
        <translation>权重必须是 0 到 100 的整数。</translation>
    </message>
    <message>
        <source>The canary Service must be in the namespace %1.</source>
        <translation>金丝雀 Service 必须位于命名空间 %1。</translation>
    </message>
    <message>
        <source>%1 no longer has the path %2.</source>
        <translation>%1 已没有路径 %2。</translation>
    </message>
    <message>
        <source>Set canary weights</source>
        <translation>设置金丝雀权重</translation>
    </message>
    <message>
        <source>Largest request body</source>
        <translation>最大请求体</translation>
    </message>
    <message>
        <source>Connect timeout</source>
        <translation>连接超时</translation>
    </message>
    <message>
        <source>Read timeout</source>
        <translation>读取超时</translation>
    </message>
    <message>
        <source>Send timeout</source>
        <translation>发送超时</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>负载均衡</translation>
    </message>
    <message>
        <source>Not set; for example %1</source>
        <translation>未设置；例如 %1</translation>
    </message>
    <message>
        <source>Redirect HTTP to HTTPS</source>
        <translation>将 HTTP 重定向到 HTTPS</translation>
    </message>
    <message>
        <source>%1: it must be %2.</source>
        <translation>%1：必须是%2。</translation>
    </message>
    <message>
        <source>Change common settings</source>
        <translation>更改常用设置</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must be a DNS name in lower case.</source>
        <translation>名称“%1”必须是小写的 DNS 名称。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Several objects want the host %1. Merge or remove those first.</source>
        <translation>多个对象都声明了主机 %1。请先合并或移除它们。</translation>
    </message>
    <message>
        <source>The other team&apos;s Service</source>
        <translation>另一团队的 Service</translation>
    </message>
    <message>
        <source>A new minion takes the path over from %1, with its annotations. Secrets and Policies that they name must exist in the new namespace.</source>
        <translation>新的 minion 从 %1 接管该路径及其注解。注解引用的 Secret 和 Policy 必须存在于新命名空间。</translation>
    </message>
    <message>
        <source>A new VirtualServerRoute takes the path over from %1, with its settings and Policies.</source>
        <translation>新的 VirtualServerRoute 从 %1 接管该路径及其设置和 Policy。</translation>
    </message>
    <message>
        <source>%1 finds %2 by its labels, so edit them as YAML.</source>
        <translation>%1 通过标签找到 %2，请以 YAML 编辑它们。</translation>
    </message>
    <message>
        <source>Only a path that goes to one Service can be moved here. Edit this one as YAML.</source>
        <translation>这里只能移动指向单个 Service 的路径。请以 YAML 编辑此路径。</translation>
    </message>
    <message>
        <source>Move a path to another team</source>
        <translation>将路径移交给另一团队</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>命名空间/名称</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>A PEM file, with its chain</source>
        <translation>PEM 文件，含证书链</translation>
    </message>
    <message>
        <source>Empty if it is in the same file</source>
        <translation>在同一文件中则留空</translation>
    </message>
    <message>
        <source>A saved file names the Secret, and never holds its key.</source>
        <translation>保存的文件只写出 Secret 的名称，绝不包含密钥。</translation>
    </message>
    <message>
        <source>Choose a Secret, as namespace/name.</source>
        <translation>请选择 Secret，格式为 命名空间/名称。</translation>
    </message>
    <message>
        <source>Choose the certificate&apos;s file.</source>
        <translation>请选择证书文件。</translation>
    </message>
    <message>
        <source>Replace a certificate</source>
        <translation>更换证书</translation>
    </message>
    <message>
        <source>%1 is this host&apos;s master, so the Service gets a minion.</source>
        <translation>%1 是此主机的 master，因此为该 Service 创建 minion。</translation>
    </message>
    <message>
        <source>The path is added to %1.</source>
        <translation>该路径将添加到 %1。</translation>
    </message>
    <message>
        <source>%1 becomes a master and a minion, and the Service gets a minion of its own.</source>
        <translation>%1 将变为一个 master 和一个 minion，并为该 Service 创建单独的 minion。</translation>
    </message>
    <message>
        <source>The Service gets a VirtualServerRoute, and %1 hands the path to it.</source>
        <translation>为该 Service 创建 VirtualServerRoute，%1 将路径交给它。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>One that is served, or a new one</source>
        <translation>已有的或新的主机</translation>
    </message>
    <message>
        <source>TLS Secret</source>
        <translation>TLS Secret</translation>
    </message>
    <message>
        <source>Empty for plain HTTP</source>
        <translation>留空则使用明文 HTTP</translation>
    </message>
    <message>
        <source>The host must be a DNS name, such as shop.example.com.</source>
        <translation>主机必须是 DNS 名称，例如 shop.example.com。</translation>
    </message>
    <message>
        <source>%1 passes TLS through, so it has no paths.</source>
        <translation>%1 透传 TLS，因此没有路径。</translation>
    </message>
    <message>
        <source>%1 has the path %2 already.</source>
        <translation>%1 已有路径 %2。</translation>
    </message>
    <message>
        <source>Expose a Service</source>
        <translation>暴露 Service</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>Choose a Service, as namespace/name.</source>
        <translation>请选择 Service，格式为 命名空间/名称。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>端口必须是 1 到 65535 的数字。</translation>
    </message>
    <message>
        <source>Choose a host and a path that are served.</source>
        <translation>请选择正在提供服务的主机和路径。</translation>
    </message>
    <message>
        <source>An Ingress, a VirtualServer or a VirtualServerRoute</source>
        <translation>Ingress、VirtualServer 或 VirtualServerRoute</translation>
    </message>
    <message>
        <source>Choose the object to change from the list.</source>
        <translation>请从列表中选择要更改的对象。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配方式</translation>
    </message>
    <message>
        <source>The path must begin with / and have no blanks, braces or semicolons.</source>
        <translation>路径必须以 / 开头，且不含空格、花括号或分号。</translation>
    </message>
    <message>
        <source>Name of the new object</source>
        <translation>新对象的名称</translation>
    </message>
    <message>
        <source>Ingress %1 has no rule for the host %2.</source>
        <translation>Ingress %1 没有主机 %2 的规则。</translation>
    </message>
    <message>
        <source>The Service must be in the namespace %1. For one elsewhere, use &quot;Expose a Service&quot;.</source>
        <translation>Service 必须位于命名空间 %1。其他命名空间的请使用“暴露 Service”。</translation>
    </message>
    <message>
        <source>The lab did not start. %1</source>
        <translation>实验环境未能启动。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair of domains, such as staging.example.com=example.com.</source>
        <translation>“%1”不是域名对，例如 staging.example.com=example.com。</translation>
    </message>
    <message>
        <source>The domain %1 is mapped twice.</source>
        <translation>域名 %1 被映射了两次。</translation>
    </message>
    <message>
        <source>only its reload was observed</source>
        <translation>仅观察到其重载</translation>
    </message>
    <message>
        <source>IngressClass missing</source>
        <translation>缺少 IngressClass</translation>
    </message>
    <message>
        <source>Class belongs to another controller</source>
        <translation>该类属于其他控制器</translation>
    </message>
    <message>
        <source>No controller for its class</source>
        <translation>没有控制器处理该类</translation>
    </message>
    <message>
        <source>Two different classes</source>
        <translation>两个不同的类</translation>
    </message>
    <message>
        <source>Not in this controller release</source>
        <translation>此控制器版本不支持</translation>
    </message>
    <message>
        <source>Controller flag not readable</source>
        <translation>无法读取控制器参数</translation>
    </message>
    <message>
        <source>ConfigMap missing</source>
        <translation>缺少 ConfigMap</translation>
    </message>
    <message>
        <source>Bad ConfigMap value</source>
        <translation>ConfigMap 值有误</translation>
    </message>
    <message>
        <source>Custom template</source>
        <translation>自定义模板</translation>
    </message>
    <message>
        <source>Kinds missing from the files</source>
        <translation>文件中缺少某些类型</translation>
    </message>
    <message>
        <source>Ingress rejected</source>
        <translation>Ingress 被拒绝</translation>
    </message>
    <message>
        <source>Host already taken</source>
        <translation>主机已被占用</translation>
    </message>
    <message>
        <source>Host hidden by another Ingress</source>
        <translation>主机被其他 Ingress 遮蔽</translation>
    </message>
    <message>
        <source>Minion has no master</source>
        <translation>Minion 没有 master</translation>
    </message>
    <message>
        <source>Path already taken</source>
        <translation>路径已被占用</translation>
    </message>
    <message>
        <source>Path listed twice</source>
        <translation>路径重复</translation>
    </message>
    <message>
        <source>Path hidden by a regex</source>
        <translation>路径被正则遮蔽</translation>
    </message>
    <message>
        <source>Path never matches</source>
        <translation>路径永不匹配</translation>
    </message>
    <message>
        <source>Default backend unused</source>
        <translation>默认后端未使用</translation>
    </message>
    <message>
        <source>Reloads blocked</source>
        <translation>重载被阻塞</translation>
    </message>
    <message>
        <source>NGINX refuses the config</source>
        <translation>NGINX 拒绝该配置</translation>
    </message>
    <message>
        <source>Config file names clash</source>
        <translation>配置文件名冲突</translation>
    </message>
    <message>
        <source>Upstream names clash</source>
        <translation>Upstream 名称冲突</translation>
    </message>
    <message>
        <source>Sent to the wrong Service</source>
        <translation>发往错误的 Service</translation>
    </message>
    <message>
        <source>Secret missing</source>
        <translation>缺少 Secret</translation>
    </message>
    <message>
        <source>Wrong Secret type</source>
        <translation>Secret 类型错误</translation>
    </message>
    <message>
        <source>Secret invalid</source>
        <translation>Secret 无效</translation>
    </message>
    <message>
        <source>Key does not match certificate</source>
        <translation>密钥与证书不匹配</translation>
    </message>
    <message>
        <source>Key needs a passphrase</source>
        <translation>密钥需要口令</translation>
    </message>
    <message>
        <source>Chain out of order</source>
        <translation>证书链顺序错误</translation>
    </message>
    <message>
        <source>Certificate expired</source>
        <translation>证书已过期</translation>
    </message>
    <message>
        <source>Certificate expires soon</source>
        <translation>证书即将过期</translation>
    </message>
    <message>
        <source>Certificate not yet valid</source>
        <translation>证书尚未生效</translation>
    </message>
    <message>
        <source>Certificate is for another host</source>
        <translation>证书属于其他主机</translation>
    </message>
    <message>
        <source>Host not in the TLS list</source>
        <translation>主机不在 TLS 列表中</translation>
    </message>
    <message>
        <source>TLS without a Secret</source>
        <translation>TLS 未指定 Secret</translation>
    </message>
    <message>
        <source>Policy unusable</source>
        <translation>Policy 不可用</translation>
    </message>
    <message>
        <source>Service missing</source>
        <translation>缺少 Service</translation>
    </message>
    <message>
        <source>Service has no such port</source>
        <translation>Service 没有该端口</translation>
    </message>
    <message>
        <source>Pods lack the target port</source>
        <translation>Pod 缺少目标端口</translation>
    </message>
    <message>
        <source>Pods disagree on the port</source>
        <translation>各 Pod 端口不一致</translation>
    </message>
    <message>
        <source>No ready pods</source>
        <translation>没有就绪的 Pod</translation>
    </message>
    <message>
        <source>ExternalName not usable</source>
        <translation>ExternalName 不可用</translation>
    </message>
    <message>
        <source>Port matches by accident</source>
        <translation>端口碰巧匹配</translation>
    </message>
    <message>
        <source>No health check</source>
        <translation>没有健康检查</translation>
    </message>
    <message>
        <source>Health check on another port</source>
        <translation>健康检查端口不同</translation>
    </message>
    <message>
        <source>Unknown annotation</source>
        <translation>未知注解</translation>
    </message>
    <message>
        <source>Annotation on the wrong Ingress</source>
        <translation>注解放错了 Ingress</translation>
    </message>
    <message>
        <source>Annotation has no effect</source>
        <translation>注解不生效</translation>
    </message>
    <message>
        <source>Deprecated annotation</source>
        <translation>注解已弃用</translation>
    </message>
    <message>
        <source>ingress-nginx annotation ignored</source>
        <translation>ingress-nginx 注解被忽略</translation>
    </message>
    <message>
        <source>Controller&apos;s event differs</source>
        <translation>控制器事件不一致</translation>
    </message>
    <message>
        <source>Pods differ from the template</source>
        <translation>Pod 与模板不一致</translation>
    </message>
    <message>
        <source>Rollout stopped</source>
        <translation>滚动更新已停止</translation>
    </message>
    <message>
        <source>Left over from a rollout</source>
        <translation>滚动更新的残留</translation>
    </message>
    <message>
        <source>Name not translated by vcluster</source>
        <translation>vcluster 未转换名称</translation>
    </message>
    <message>
        <source>Controller down</source>
        <translation>控制器宕机</translation>
    </message>
    <message>
        <source>Master not visible</source>
        <translation>看不到 master</translation>
    </message>
    <message>
        <source>NGINX refuses the certificate</source>
        <translation>NGINX 拒绝该证书</translation>
    </message>
    <message>
        <source>Object not readable</source>
        <translation>对象无法读取</translation>
    </message>
    <message>
        <source>Resource rejected</source>
        <translation>资源被拒绝</translation>
    </message>
    <message>
        <source>Unknown field</source>
        <translation>未知字段</translation>
    </message>
    <message>
        <source>Field has no effect</source>
        <translation>字段不生效</translation>
    </message>
    <message>
        <source>Snippet ignored</source>
        <translation>Snippet 被忽略</translation>
    </message>
    <message>
        <source>Status differs</source>
        <translation>状态不一致</translation>
    </message>
    <message>
        <source>Listener invalid</source>
        <translation>监听器无效</translation>
    </message>
    <message>
        <source>Listener missing</source>
        <translation>缺少监听器</translation>
    </message>
    <message>
        <source>Listener already taken</source>
        <translation>监听器已被占用</translation>
    </message>
    <message>
        <source>VirtualServerRoute missing</source>
        <translation>缺少 VirtualServerRoute</translation>
    </message>
    <message>
        <source>VirtualServerRoute does not fit</source>
        <translation>VirtualServerRoute 不匹配</translation>
    </message>
    <message>
        <source>VirtualServerRoute not used</source>
        <translation>VirtualServerRoute 未被使用</translation>
    </message>
    <message>
        <source>Some requests skip the Policies</source>
        <translation>部分请求绕过 Policy</translation>
    </message>
    <message>
        <source>Route selector matches nothing</source>
        <translation>路由选择器无匹配</translation>
    </message>
    <message>
        <source>Split hidden by a regex</source>
        <translation>分流被正则遮蔽</translation>
    </message>
    <message>
        <source>Rewrite fails</source>
        <translation>重写失败</translation>
    </message>
    <message>
        <source>Policy not inherited</source>
        <translation>Policy 未被继承</translation>
    </message>
    <message>
        <source>Policy ignored</source>
        <translation>Policy 被忽略</translation>
    </message>
    <message>
        <source>Policy skipped over HTTP</source>
        <translation>通过 HTTP 绕过 Policy</translation>
    </message>
    <message>
        <source>Auth Service down</source>
        <translation>认证 Service 宕机</translation>
    </message>
    <message>
        <source>Resolver missing</source>
        <translation>缺少解析器</translation>
    </message>
    <message>
        <source>gRPC not reachable</source>
        <translation>gRPC 不可达</translation>
    </message>
    <message>
        <source>No HTTPS</source>
        <translation>没有 HTTPS</translation>
    </message>
    <message>
        <source>Plain TCP instead of TLS</source>
        <translation>明文 TCP 而非 TLS</translation>
    </message>
    <message>
        <source>Host never matches</source>
        <translation>主机永不匹配</translation>
    </message>
    <message>
        <source>Endpoints will go stale</source>
        <translation>端点将过时</translation>
    </message>
    <message>
        <source>CA changes need a reload</source>
        <translation>CA 变更需要重载</translation>
    </message>
    <message>
        <source>HTTP-01 challenge blocked</source>
        <translation>HTTP-01 质询被阻止</translation>
    </message>
    <message>
        <source>Can crash the controller</source>
        <translation>可能导致控制器崩溃</translation>
    </message>
    <message>
        <source>ConfigMap key has no effect</source>
        <translation>ConfigMap 键不生效</translation>
    </message>
    <message>
        <source>Certificate renewal stuck</source>
        <translation>证书续期卡住</translation>
    </message>
    <message>
        <source>Intermediate certificate missing</source>
        <translation>缺少中间证书</translation>
    </message>
    <message>
        <source>No controller found</source>
        <translation>未找到控制器</translation>
    </message>
    <message>
        <source>Controller flags ignored</source>
        <translation>控制器参数被忽略</translation>
    </message>
    <message>
        <source>Path is not a pattern</source>
        <translation>路径不是模式</translation>
    </message>
    <message>
        <source>Backend may expect TLS</source>
        <translation>后端可能需要 TLS</translation>
    </message>
    <message>
        <source>Snippet needs a module</source>
        <translation>Snippet 需要模块</translation>
    </message>
    <message>
        <source>All its hosts are down</source>
        <translation>其所有主机均不可用</translation>
    </message>
    <message>
        <source>No change reaches NGINX</source>
        <translation>任何变更都到不了 NGINX</translation>
    </message>
    <message>
        <source>Some log lines fit no known format, so errors may go unnoticed.</source>
        <translation>部分日志行不符合任何已知格式，错误可能被漏掉。</translation>
    </message>
    <message>
        <source>Resolved: %1</source>
        <translation>已解决：%1</translation>
    </message>
    <message>
        <source>Write &amp;YAML…</source>
        <translation>编写 YAML(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Edit the %1…</source>
        <translation>编辑 %1(&amp;E)…</translation>
    </message>
    <message>
        <source>Preview &amp;deleting the %1…</source>
        <translation>预览删除 %1(&amp;D)…</translation>
    </message>
    <message>
        <source>This is a preview. Nothing is deleted until you confirm it below.</source>
        <translation>这是预览。在下方确认之前不会删除任何内容。</translation>
    </message>
    <message>
        <source>Un&amp;do the change</source>
        <translation>撤销此变更(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;inish the change</source>
        <translation>完成此变更(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Apply %1, delete %2</source>
        <translation>应用 %1 项，删除 %2 项(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Create the %1</source>
        <translation>创建 %1(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete the %1</source>
        <translation>删除 %1(&amp;D)</translation>
    </message>
    <message>
        <source>Upd&amp;ate the %1</source>
        <translation>更新 %1(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;ontinue…</source>
        <translation>继续(&amp;O)…</translation>
    </message>
    <message>
        <source>Stop after this write</source>
        <translation>本次写入后停止</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>域名</translation>
    </message>
    <message>
        <source>Optional, as OLD=NEW: staging.example.com=example.com</source>
        <translation>可选，格式为 旧=新：staging.example.com=example.com</translation>
    </message>
    <message>
        <source>context:NAME, a snapshot, or a file or folder of manifests</source>
        <translation>context:NAME、快照，或清单文件或文件夹</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Not saved: this connection lasts until you close it.</source>
        <translation>未保存：此连接在关闭前有效。</translation>
    </message>
    <message>
        <source>%1 Nothing was saved. The connection can be kept in memory until you close it.</source>
        <translation>%1 未保存任何内容。该连接可保留在内存中，直到您关闭它。</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>相关对象</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Type a command, a host, an object&apos;s name, or CONTAINER=IMAGE</source>
        <translation>输入命令、主机、对象名称或 CONTAINER=IMAGE</translation>
    </message>
    <message>
        <source>Press Preview to see the effect on traffic and the diff. Nothing is written yet.</source>
        <translation>按“预览”查看对流量的影响和差异。此时不会写入任何内容。</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Failing routes</source>
        <translation>故障路由</translation>
    </message>
    <message>
        <source>Controller pods</source>
        <translation>控制器 Pod</translation>
    </message>
    <message>
        <source>%1 with errors</source>
        <translation>%1 个有错误</translation>
    </message>
    <message>
        <source>of %1 served</source>
        <translation>共 %1 条</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 个未判定</translation>
    </message>
    <message>
        <source>next ends %1</source>
        <translation>最近到期：%1</translation>
    </message>
    <message>
        <source>a controller is down</source>
        <translation>有控制器宕机</translation>
    </message>
    <message>
        <source>reloads are blocked</source>
        <translation>重载被阻塞</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Press to read the logs</source>
        <translation>点击以读取日志</translation>
    </message>
    <message>
        <source>no log could be read</source>
        <translation>无法读取任何日志</translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation>%1 已创建</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 已更改</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 已删除</translation>
    </message>
    <message>
        <source>Pods of %1</source>
        <translation>%1 的 Pod</translation>
    </message>
    <message>
        <source>%1, by %2, at %3</source>
        <translation>%1，由 %2，于 %3</translation>
    </message>
    <message>
        <source>Nobody wrote this object. Its pods or another object changed, or time passed.</source>
        <translation>没有人写入此对象。是它的 Pod 或其他对象发生了变化，或是时间到了。</translation>
    </message>
    <message>
        <source>Gatehouse does not keep the field that changed, so there is no diff.</source>
        <translation>Gatehouse 不保留被更改的字段，因此没有差异可显示。</translation>
    </message>
    <message>
        <source>Problems that began</source>
        <translation>新出现的问题</translation>
    </message>
    <message>
        <source>Problems that ended</source>
        <translation>已结束的问题</translation>
    </message>
    <message>
        <source>Shortly before</source>
        <translation>此前不久</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>发现时间</translation>
    </message>
    <message>
        <source>not on record for this write</source>
        <translation>此次写入没有记录</translation>
    </message>
    <message>
        <source>Gatehouse was not watching then. The API server keeps only the time and the field manager of each object&apos;s last write, and nothing of deletions.</source>
        <translation>当时 Gatehouse 未在监视。API 服务器只保留每个对象最后一次写入的时间和字段管理器，不保留删除记录。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>The last write of each object</source>
        <translation>每个对象的最后一次写入</translation>
    </message>
    <message>
        <source>Shortly before: %1</source>
        <translation>此前不久：%1</translation>
    </message>
    <message>
        <source>It began with</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>(no path)</source>
        <translation>（无路径）</translation>
    </message>
    <message>
        <source>taken by %1</source>
        <translation>占用者为 %1</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Next cluster</source>
        <translation>下一个集群</translation>
    </message>
    <message>
        <source>Previous cluster</source>
        <translation>上一个集群</translation>
    </message>
    <message>
        <source>&amp;Close this cluster</source>
        <translation>关闭此集群(&amp;C)</translation>
    </message>
    <message>
        <source>Show the change that be&amp;gan it</source>
        <translation>显示引发它的变更(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Find a command, host or object…</source>
        <translation>查找命令、主机或对象(&amp;F)…</translation>
    </message>
    <message>
        <source>New change</source>
        <translation>新建变更</translation>
    </message>
    <message>
        <source>O&amp;pen files or a snapshot…</source>
        <translation>打开文件或快照(&amp;P)…</translation>
    </message>
    <message>
        <source>P&amp;in: open at every start</source>
        <translation>固定：每次启动时打开(&amp;I)</translation>
    </message>
    <message>
        <source>Open it in a&amp;udit mode, read-only</source>
        <translation>以审计模式（只读）打开(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Main action</source>
        <translation>主要操作</translation>
    </message>
    <message>
        <source>Select one of its paths that is served, or the host, to see that configuration.</source>
        <translation>选择它的某个正在服务的路径或该主机，以查看配置。</translation>
    </message>
    <message>
        <source>Co&amp;mpare with a cluster or snapshot…</source>
        <translation>与集群或快照比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Starting the lab. This takes about half a minute…</source>
        <translation>正在启动实验环境，大约需要半分钟…</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What it breaks</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Backend / TLS</source>
        <translation>后端 / TLS</translation>
    </message>
    <message>
        <source>No Ingress or VirtualServer is here. Use New change to expose a Service, or choose other namespaces above.</source>
        <translation>这里没有 Ingress 或 VirtualServer。请用“新建变更”暴露 Service，或在上方选择其他命名空间。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>By</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>No change has been seen since this was opened.</source>
        <translation>打开以来未发现任何变更。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>No change has been made on this cluster from here. Use New change, or drop a file on the window.</source>
        <translation>尚未从这里更改过此集群。请使用“新建变更”，或将文件拖入窗口。</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>By host</source>
        <translation>按主机</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>按命名空间</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>按所有者</translation>
    </message>
    <message>
        <source>This list may be incomplete: %1.</source>
        <translation>此列表可能不完整：%1。</translation>
    </message>
    <message>
        <source>See what the NGINX Ingress Controller does with your cluster, and preview every change.</source>
        <translation>查看 NGINX Ingress Controller 在您的集群中的实际行为，并预览每项变更。</translation>
    </message>
    <message>
        <source>Welcome to Gatehouse</source>
        <translation>欢迎使用 Gatehouse</translation>
    </message>
    <message>
        <source>Start the &amp;lab</source>
        <translation>启动实验环境(&amp;L)</translation>
    </message>
    <message>
        <source>A practice cluster on this machine, with faults to find.</source>
        <translation>本机上的练习集群，内含待查找的故障。</translation>
    </message>
    <message>
        <source>Open &amp;files…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Manifests, or a snapshot.</source>
        <translation>清单或快照。</translation>
    </message>
    <message>
        <source>Open a f&amp;older…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A repository, a kustomization or a chart.</source>
        <translation>仓库、kustomization 或 chart。</translation>
    </message>
    <message>
        <source>A cluster that is in no kubeconfig.</source>
        <translation>不在任何 kubeconfig 中的集群。</translation>
    </message>
    <message>
        <source>No kubeconfig was found, so there is no cluster to open yet.</source>
        <translation>未找到 kubeconfig，暂时没有可打开的集群。</translation>
    </message>
    <message>
        <source>&amp;Start the update</source>
        <translation>开始更新(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start the rollback</source>
        <translation>开始回滚(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;start the pods</source>
        <translation>重启 Pod(&amp;S)</translation>
    </message>
    <message>
        <source>Pa&amp;use, keep old and new pods</source>
        <translation>暂停，保留新旧 Pod(&amp;U)</translation>
    </message>
    <message>
        <source>Roll &amp;back to the old pods</source>
        <translation>回滚到旧 Pod(&amp;B)</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>Pa&amp;use, resume or roll back…</source>
        <translation>暂停、继续或回滚(&amp;U)…</translation>
    </message>
    <message>
        <source>Failing: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>Goes elsewhere: %1</source>
        <translation>转到别处：%1</translation>
    </message>
    <message>
        <source>Not served: %1</source>
        <translation>未提供服务：%1</translation>
    </message>
    <message>
        <source>The end of the log of pod %1</source>
        <translation>Pod %1 的日志末尾</translation>
    </message>
    <message>
        <source>No problems found in what Gatehouse can see.</source>
        <translation>在 Gatehouse 可见的范围内未发现问题。</translation>
    </message>
    <message>
        <source>The rest goes to %1.</source>
        <translation>其余流量发往 %1。</translation>
    </message>
    <message>
        <source>This route has neither an action nor splits.</source>
        <translation>此路由既没有 action 也没有 splits。</translation>
    </message>
    <message>
        <source>The weights add up to %1, which is more than 100.</source>
        <translation>权重之和为 %1，超过了 100。</translation>
    </message>
    <message>
        <source>%1 also wants %2, and would get it. Remove the path there first.</source>
        <translation>%1 也声明了 %2，并且会得到该路径。请先从那里删除。</translation>
    </message>
    <message>
        <source>Lab, with no containers. In a terminal: export KUBECONFIG=%1</source>
        <translation>实验环境，无容器。在终端中运行：export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>access: %1</source>
        <translation>访问：%1</translation>
    </message>
    <message>
        <source>Less protected</source>
        <translation>保护减弱</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>no Policy or annotation limits it</source>
        <translation>没有 Policy 或注解加以限制</translation>
    </message>
    <message>
        <source>Gatehouse, here</source>
        <translation>本机 Gatehouse</translation>
    </message>
    <message>
        <source>It was made with Gatehouse on this workstation, and is in History as %1.</source>
        <translation>此变更由本机的 Gatehouse 完成，在历史中记为 %1。</translation>
    </message>
    <message>
        <source>A route lets in clients that it kept out, or has lost a rate limit.</source>
        <translation>某条路由放行了之前被拒绝的客户端，或失去了速率限制。</translation>
    </message>
    <message>
        <source>Traffic is not encrypted</source>
        <translation>流量未加密</translation>
    </message>
    <message>
        <source>Less protected: %1</source>
        <translation>保护减弱：%1</translation>
    </message>
    <message>
        <source>Not as written: %1</source>
        <translation>与所写不符：%1</translation>
    </message>
    <message>
        <source>Until a later stage: %1</source>
        <translation>直到后续阶段：%1</translation>
    </message>
    <message>
        <source>&amp;Merge the Ingresses…</source>
        <translation>合并 Ingress(&amp;M)…</translation>
    </message>
    <message>
        <source>Its requests cannot be counted, because the log-format names no host.</source>
        <translation>无法统计其请求，因为 log-format 不含主机名。</translation>
    </message>
    <message>
        <source>not on record</source>
        <translation>没有记录</translation>
    </message>
    <message>
        <source>rollout of %1 to %2</source>
        <translation>将 %1 滚动更新到 %2</translation>
    </message>
    <message>
        <source>scale %1 to %2</source>
        <translation>将 %1 扩缩到 %2</translation>
    </message>
    <message>
        <source>No command, host or object has all of these words.</source>
        <translation>没有包含所有这些词的命令、主机或对象。</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 使用中</translation>
    </message>
    <message>
        <source>also claims the host</source>
        <translation>也声明了该主机</translation>
    </message>
    <message>
        <source>Status / access</source>
        <translation>状态 / 访问</translation>
    </message>
    <message>
        <source>Group the routes</source>
        <translation>路由分组</translation>
    </message>
    <message>
        <source>A rollout is under way, so nothing was set.</source>
        <translation>滚动更新正在进行，因此未作任何设置。</translation>
    </message>
    <message>
        <source>Scale back…</source>
        <translation>恢复副本数…</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Part of it began with</source>
        <translation>其中一部分始于</translation>
    </message>
    <message>
        <source>Open the context</source>
        <translation>打开该上下文</translation>
    </message>
</context>
</TS>
